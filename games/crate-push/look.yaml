# The harbour, the quay, the poses that pieces take, effects, the top bar and the advice on the jetty.
backdrop:
  shader: harbour.glsl
  uniforms: {shallow: "#45d6d0", deep: "#1291c2", glint: "#e6fffa", light: "#ffffff"}

entities:
  quay:
    tiles: {files: [paving_1.svg, paving_2.svg], width: 1.01}

variables:
  room: ""   # the level's name, as it is shown
  tip: ""    # a line of teaching

rules:
  dress_walls:   # A face shows only where no wall stands before it.
    when: started
    each: tagged('wall')
    let:
      below: step(it, 'down')
      adorned: (3 * it.cell.column + 5 * it.cell.row + level.number) % 11 == 0
    if: below and has(below, 'wall')
    do: [change: {target: it, set: {tile.pose: "'weeds' if adorned else 'top'"}}]
    else: [{if: adorned, change: {target: it, set: {tile.pose: "'lifebuoy'"}}}]
  dress_crates:
    when: started
    each: tagged('crate')
    if: has(it, 'goal')
    do: [change: {target: it, set: {tile.pose: "'home'"}}]
  show_step:
    when: moved
    if: count(event.pieces) == 1
    do:
      - change: {target: event.pieces, set: {tile.pose: "'walk_' + event.direction"}}
      - burst: {effect: dust, at: "event.pieces[0].at + [0, 28 * quay.grid.scale]", scale: 0.7 * quay.grid.scale}
  show_push:
    when: moved
    about: [keeper, crate]
    do:
      - change: {target: keeper, set: {tile.pose: "'push_' + event.direction"}}
      - change: {target: crate, set: {tile.pose: "'home' if has(crate, 'goal') else 'astray'"}}
      - burst: {effect: dust, at: "crate.at + [0, 32 * quay.grid.scale]", scale: 1.2 * quay.grid.scale}
      - if: has(crate, 'goal')
        do:
          - burst: {effect: stars, at: point_of(crate), scale: quay.grid.scale}
          - burst: {effect: shockwave, at: point_of(crate), scale: 1.3 * quay.grid.scale, color: "#8ff59b"}
          - rumble: 0.05
  show_bump:
    when: bumped
    do:
      - change: {target: event.piece, set: {tile.pose: "'push_' + event.direction"}}
      - burst: {effect: daze, at: "event.piece.at - [0, 30 * quay.grid.scale]", scale: quay.grid.scale}
  show_win:
    when: won
    do:
      - change: {target: "tagged('keeper')", set: {tile.pose: "'cheer'"}}
      - each: tagged('crate')
        do: [burst: {effect: stars, at: point_of(it), scale: 1.4 * quay.grid.scale}]

effects:
  dust:
    count: 5
    colors: ["#ffffffcc", "#d9bf94cc"]
    size: [5, 9]
    life: [0.25, 0.45]
    speed: [20, 70]
    area: [36, 6]
    gravity: -90
    drag: 3
  rubble: {shape: confetti, count: 22, colors: ["#a3b1e3", "#6f7dbd", "#3d4580"], size: [7, 15], life: [0.4, 0.8], speed: [140, 380], area: [50, 50], gravity: 1100}
  daze: {extends: stars, count: 3, colors: "#ffd23f", size: [6, 9], life: [0.3, 0.45], speed: [90, 160], spread: 140}

styles:
  button: {fill: "#ffcf6b", fill_to: "#f59a2e", shadow: "#a85a1a", outline: "#8f4a12", corner: 18}
  go_button: {fill: "#86eb82", fill_to: "#2fb860", shadow: "#1a8049", outline: "#146b3d"}
  quiet_button: {fill: "#9dabe8", fill_to: "#6b7acc", shadow: "#414b94", outline: "#363f85"}
  danger_button: {fill: "#ff8570", fill_to: "#e8403f", shadow: "#a3262e", outline: "#94202a"}
  ribbon: {fill: "#3fd0d6", fill_to: "#159bbd", shadow: "#0d668c", outline: "#0b5a80", corner: 20}
  sheet: {fill: "#fffbf0", fill_to: "#fbe9c6", border: "#e89a42", border_width: 8, corner: 28}
  well: {fill: "#b0601f21", corner: 16}
  text: {color: "#2a3468"}
  figure: {color: "#2a3468"}
  small_text: {color: "#565f96"}
  score: {outline: "#1b2147"}
  sign: {extends: sheet, border: "#232a5a", border_width: 4, corner: 20, shadow: "#10204d59", shadow_drop: 6, shadow_blur: 0}
  room: {extends: text, align: left, text_size: 28}
  level: {extends: small_text, align: left, text_size: 19}
  heading: {extends: small_text, text_size: 17}
  count: {extends: figure, text_size: 32}
  note: {extends: sign, border_width: 3, corner: 16, shadow_drop: 4}
  advice: {extends: [text, note], text_size: 26}
  tip: {extends: text, text_size: 20}

widgets:
  without: score
  pause: {at: [46, 56]}
  restart: {at: [494, 56]}
  sign:
    before: result
    type: panel
    at: [270, 58]
    size: [360, 84]
    style: sign
    children:
      level: {type: label, at: [-76, -19], size: [176, 24], style: level, text: "Level {level.number}"}
      room: {type: label, at: [-76, 12], size: [176, 34], style: room, text: "{room or 'The Quay'}"}
      steps:
        type: panel
        at: [56, 0]
        size: [72, 62]
        style: well
        children:
          heading: {type: label, at: [0, -18], style: heading, text: Steps}
          count:
            type: label
            at: [0, 10]
            size: [64, 38]
            style: count
            color: "'#d9532b' if par and steps > par else '#2a3468'"
            text: "{steps}"
      par:
        extends: steps
        at: [133, 0]
        children:
          heading: {text: Par}
          count: {color: "#1a8049", text: "{par or '-'}"}
  pace:   # The stars that are still to be had.
    after: sign
    type: panel
    at: [228, 900]
    size: [156, 54]
    style: note
    children:
      stars:
        type: list
        rows: range(0, 3)
        columns: 0
        cell: [42, 42]
        children:
          socket: {type: picture, size: [38, 38], file: star.svg, color: "#b0601f38"}
          star:
            type: picture
            size: [42, 42]
            file: gold_star.svg
            visible: "index == 0 or not par or steps <= par * (1.5 if index == 1 else 1)"
  tip:
    after: pace
    type: panel
    at: [228, 900]
    size: [228, 84]
    style: note
    visible: tip and outcome == 'playing'
    children:
      words: {type: label, size: [210, 74], style: tip, text: "{tip}"}
  stuck:
    extends: tip
    after: tip
    visible: >
      (steps > 0 or boosted) and count(tagged('keeper')) == 1
      and shoves_to(tagged('crate'), tagged('goal'), by=tagged('keeper')) == none
    sway: {grow: 0.02, seconds: 1.2}
    children:
      words: {color: "#d13438", text: "A crate is stuck.\nUndo to free it."}
  hint:
    at: [270, 690]
    visible: steps == 0 and not level_stars and level.number == 1
    children:
      advice: {at: [0, 92], size: [250, 56], style: advice, text: Swipe to walk}
  result:
    children:
      tally:
        type: label
        at: [0, -34]
        style: small_text
        text: "{steps} {'step' if steps == 1 else 'steps'}{'' if not par else ', right on par!' if steps == par else ', par ' + text(par)}"
