# The cannon, the board's frame, effects and the top bar.
backdrop: {shader: temple.glsl, still: true}

entities:
  mount:
    before: cannon
    at: [270, 889]
    picture: {file: mount.svg, width: 230}
  cannon:
    picture: {file: cannon.svg, width: 240}
    guide: {color: "#ffffff", width: 9, dash: 24, ghost: true, length: 760, rebound: 140}

effects:
  shards: {count: 7, size: [2.5, 6], life: [0.3, 0.55], speed: [140, 330], offset: 10, gravity: 900}
  cracks: {picture: cracked_ice.svg, count: 1, size: 35, end_size: 1.15, life: 0.3, speed: 0}
  wisps: {count: 9, colors: ["#ffffff", "#b8ffe9"], size: [4, 9], life: [0.4, 0.8], speed: [30, 110], gravity: -260}
  sparks:
    count: 3
    colors: ["#ffe14d", "#ff5a3c", "#ffffff"]
    size: [1.2, 2.6]
    life: [0.2, 0.4]
    speed: [30, 90]
  fire:
    count: 36
    colors: ["#ffe14d", "#ff8a14", "#ff2e4d", "#ffffff"]
    size: [8, 22]
    life: [0.3, 0.6]
    speed: [120, 620]
    drag: 5
  arc:
    count: 70
    colors: ["#ffffff", "#7fe8ff", "#3f8cff"]
    size: [2, 6]
    life: [0.2, 0.5]
    speed: [200, 800]
    direction: 90
    spread: 50
    area: [500, 20]
    drag: 6

styles:
  button: {fill: "#4fe3ff", fill_to: "#1fa8f0", shadow: "#1466b8", outline: "#0f4c99", corner: 18}
  go_button: {fill: "#ffcb33", fill_to: "#f58f14", shadow: "#b8600a", outline: "#94470a"}
  quiet_button: {fill: "#a173f5", fill_to: "#7040d6", shadow: "#43219c", outline: "#3a1a8c"}
  danger_button: {fill: "#ff6b85", fill_to: "#e0244d", shadow: "#941238", outline: "#8a0f33"}
  ribbon: {fill: "#ff5fd2", fill_to: "#d92fb8", shadow: "#8f1a82", outline: "#86157a"}
  sheet: {fill: "#fcf8ff", fill_to: "#e3d1ff", border: "#ffc94d", border_width: 7, corner: 28}
  well: {fill: "#7040d621", corner: 16}
  text: {color: "#3d1f80"}
  figure: {color: "#3d1f80"}
  small_text: {color: "#603ca8"}
  score: {outline: "#24104a", text_size: 46}
  small_points: {extends: points, text_size: 20, outline_width: 3}
  pop_count: {extends: points, color: "#8feaff", text_size: 40, outline_width: 6}
  drop_count: {extends: pop_count, color: "#ffe14d"}
  advice: {fill: "#24104a", corner: 18, border: "#ffc94d", border_width: 3, text_size: 26}
  header: {fill: "#1e0d45", fill_to: "#4a22a0", shadow: "#12062e80", shadow_drop: 6, shadow_blur: 14}
  gauge: {extends: score, fill: "#190a3d", corner: 18, border: "#8a63e0", border_width: 2.5}
  score_gauge: {extends: gauge, corner: 14, text_size: 32}
  heading: {color: "#8feaff", text_size: 18}
  moves: {extends: gauge, border: "#ffc94d"}
  dial: {extends: ribbon, corner: 99}
  star_meter: {fill: "#190a3d", color: "#4fe3ff", border: "#8a63e0"}
  booster_button: {border_width: 4}
  wall: {color: "#8feaffb3"}

widgets:
  without: restart
  left_wall:
    before: pause
    type: line
    style: wall
    from: [268 - half_width, 0]
    to: [268 - half_width, danger_y]
  right_wall:
    extends: left_wall
    after: left_wall
    from: [272 + half_width, 0]
    to: [272 + half_width, danger_y]
  danger_line:
    after: right_wall
    type: line
    from: [270 - half_width, danger_y]
    to: [270 + half_width, danger_y]
    color: "'#ff2e4d' if any(p.y > danger_y - 100 for p in tagged('cell')) else '#ffb3eba6'"
    width: 4
    dash: 22
  header: {after: danger_line, type: panel, at: [270, -872], size: [6000, 2000], style: header}
  ceiling:
    after: header
    type: line
    from: [-3000, 129]
    to: [3000, 129]
    color: "'#ffc94d' if board.y >= 132 else '#ff5fd2'"
    width: 5
  pause: {at: [48, 68]}
  score:
    at: [192, 66]
    size: [184, 40]
    style: score_gauge
    children:
      heading: {type: label, at: [0, -36], style: heading, text: "Level {level.number} score"}
  star_meter:
    after: score
    at: [192, 106]
    size: [184, 16]
    max: 4
    children:
      stars: {at: [0, -1], cell: [46, 36]}
  moves:
    after: score
    type: label
    at: [350, 78]
    size: [108, 62]
    style: moves
    color: "'#ff6b85' if moves <= 3 else '#ffe14d'"
    text: "{moves}"
    children:
      heading:
        type: label
        at: [0, -48]
        style: heading
        visible: not carried
        text: Moves
      bonus: {extends: heading, visible: carried, text: "Moves (+{carried})"}
  goal:
    after: moves
    type: label
    at: [470, 78]
    size: [108, 62]
    style: gauge
    counts: left
    text: "{shown}"
    children:
      heading:
        type: label
        at: [0, -48]
        style: heading
        text: "{'Targets' if marked else 'Bubbles'}"
  swap:
    after: goal
    type: button
    at: [452, 862]
    size: [92, 92]
    style: dial
    right_click: true
    enabled: verdict == 'playing'
    do: [swap: cannon, sound: swap]
    children:
      arrows: {type: picture, size: [78, 78], file: swap.svg}
      next: {type: preview, size: [34, 34], prefab: cannon.supply.next}
      caption: {type: label, at: [0, 64], style: caption, text: Next}
  boosters:
    after: swap
    at: [88, 866]
    size: [80, 80]
    children:
      owned: {at: [30, -28]}
      caption: {type: label, at: [0, 60], style: caption, text: Boosters}
  hint:
    before: result
    at: [270, 530]
    visible: not has_fired and not lesson and outcome == 'playing'
    children:
      advice: {at: [0, 104], size: [250, 84], style: advice, text: "Drag to aim,\nlet go to fire"}
  result:
    children:
      stars: {children: {socket: {color: "#7040d638"}}}
      spare:
        type: label
        at: [0, -34]
        style: small_text
        visible: outcome == 'won'
        text: "Moves to spare: {spare(moves)}"
      cause:
        extends: spare
        visible: outcome == 'lost'
        text: "{'Out of moves' if moves == 0 else 'The bubbles reached the line'}"
