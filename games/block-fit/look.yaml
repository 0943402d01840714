# A tiler's terrace above the sea: the panel, the bench, the cat, and flying chips of glaze.
backdrop: {shader: terrace.glsl, still: true}

entities:
  board: {picture: {file: panel.svg, width: 540}}
  tray: {picture: {file: bench.svg, width: 540}}
  pot: {at: [62, 914], picture: {file: pot.svg, width: 84}}

effects:
  dust: {count: 3, colors: ["#fff3dcb0"], size: [3, 6], life: [0.2, 0.35], speed: [60, 130], offset: 24, drag: 4}
  shards: {picture: shard.svg, count: 6, size: [6, 11], life: [0.5, 0.85], speed: [120, 340], area: [36, 36], gravity: 950}
  glint: {picture: star.svg, count: 1, size: 24, life: 0.28, speed: 0}

styles:
  button: {fill: "#4d9bf5", fill_to: "#2563c9", border: "#fffaf0", shadow: "#173f8a", outline: "#173f8a", corner: 18}
  go_button: {fill: "#ffd23f", fill_to: "#f59e1b", shadow: "#ad610a", outline: "#96520a"}
  quiet_button: {fill: "#3fd6cc", fill_to: "#14a3ad", shadow: "#0b6670", outline: "#0b6670"}
  danger_button: {fill: "#f58563", fill_to: "#d6483a", shadow: "#8f2a22", outline: "#8f2a22"}
  sheet: {fill: "#fffdf7", fill_to: "#e0efff", border: "#2f74d6", border_width: 9, corner: 26}
  ribbon: {fill: "#f58f52", fill_to: "#d65c2e", shadow: "#8f3517", outline: "#8f3517", corner: 18}
  well: {fill: "#2f74d61f"}
  text: {color: "#15295c"}
  small_text: {color: "#41598f"}
  figure: {color: "#2563c9"}
  score: {outline: "#15295c", text_size: 54}
  plaque: {fill: "#fffaf0", corner: 16, border: "#2a5cb8", border_width: 3, shadow: "#15295c40"}
  legend: {color: "#41598f", text_size: 18}
  reading: {color: "#15295c", text_size: 26}
  advice: {extends: plaque, color: "#15295c", text_size: 26}
  pip: {corner: 99, border: "#2a5cb8", border_width: 2}
  points: {text_size: 38, outline_width: 5}
  cheer: {extends: score, text_size: 62, color: "#ffe14d", outline: "#b8401a", outline_width: 9}
  streak: {extends: score, text_size: 38, color: "#8ff5e8", outline_width: 6}
  combo: {extends: streak, color: "#8ff5e8", text_size: 38}
  fuse: {fill: "#dfe7f5", color: "#ffc41f", corner: 99, border: "#2a5cb8", border_width: 2}
  target: {fill: "#15295ce0", border: "#fffaf0", corner: 14}
  lesson: {corner: 18}
  lesson_title: {text_size: 22}
  lesson_text: {text_size: 18}
  triumph: {extends: cheer, text_size: 54, color: "#ffffff", outline: "#c22f80"}

rules:
  show_laying:
    when: laid
    each: event.cells
    do: [burst: {effect: dust, at: point_of(it)}]
  show_pop:
    when: popped
    do:
      - burst: {effect: shards, at: event.at, color: event.color}
      - burst: {effect: glint, at: event.at}
  show_clearing:
    when: cleared
    do:
      - float: {text: "+{event.points:,}", at: "[clamp(event.at[0], 90, 450), event.at[1]]", style: points}
      - burst: {effect: shockwave, at: event.at, scale: 1 + event.lines / 2}
      - rumble: {strength: "min(1, 0.25 * event.lines)"}
      - let: {middle: "[270, 540 if event.at[1] < 418 else 260]"}   # Clear of the points.
      - if: streak > 1 and level.mode != 'rush'
        float: {text: "Streak x{streak}", at: "[270, middle[1] + 58]", style: streak, seconds: 1.2, alone: true}
      - if: event.lines > 1
        do:
          - float:
              text: "{['Double', 'Triple', 'Splendid', 'Masterpiece'][min(event.lines, 5) - 2]}!"
              at: middle
              style: cheer
              seconds: 1.2
              alone: true
          - burst: {effect: stars, at: middle, scale: 2}
          - shake: 2 * event.lines
  show_sweep:
    when: swept
    do:
      - float: {text: Spotless! +300, at: [270, 430], style: triumph, seconds: 2}
      - burst: {effect: celebration, at: [270, 600]}
  show_loss:
    when: lost
    do: [float: {text: Nothing fits, at: [270, 430], style: cheer, seconds: 1.3, alone: true}, shake: 5]

widgets:
  score: {at: [280, 48], size: [210, 64]}
  advise: {at: [-18, -11], size: [84, 66]}
  best:
    before: hint
    type: panel
    at: [460, 52]
    size: [130, 66]
    style: plaque
    children:
      caption: {type: label, at: [0, -16], style: legend, text: "{'To beat' if rival else 'Best'}"}
      figure: {type: label, at: [0, 11], size: [112, 32], style: reading, text: "{rival or max([score] + best_scores):,}"}
  target:   # The plaque above has the score to beat.
    at: [460, 114]
    children: {without: [best, beaten], next: {visible: true}}
  mode_badge: {at: [80, 114]}
  cat:
    before: hint
    type: panel
    at: [286, 129]
    children:
      calm: {type: picture, size: [144, 88], file: cat_calm.svg, visible: count(free_cells()) > 24 and streak_now == 0 and outcome == 'playing'}
      glad: {type: picture, size: [144, 88], file: cat_glad.svg, visible: count(free_cells()) > 24 and streak_now > 0 and outcome == 'playing'}
      worried: {type: picture, size: [144, 88], file: cat_worried.svg, visible: count(free_cells()) <= 24 or outcome == 'lost'}
  run:   # The streak, and a pip for each shape that can still keep it.
    before: hint
    type: panel
    at: [270, 916]
    size: [270, 52]
    style: plaque
    visible: outcome == 'playing'
    children:
      figure: {type: label, at: [-48, 0], size: [150, 36], style: reading, text: "{'Streak x' + text(streak) if streak else 'No streak'}"}
      pips:
        type: list
        at: [78, 0]
        rows: range(0, 3)
        columns: 0
        cell: [28, 28]
        children:
          pip: {type: panel, size: [22, 22], style: pip, fill: "'#ffc41f' if index < grace else '#dfe7f5'"}
  hint:
    visible: score == 0 and count(best_scores) == 0 and not tagged('held')
    children:
      hand: {at: [16, 150], sway: {by: [0, 130], seconds: 2.2}}
      advice: {at: [0, -180], size: [400, 96], style: advice, text: "Drag a shape onto the board.\nFull lines clear!"}
  lesson:   # above the board
    at: [270, 132]
    children:
      card:
        size: [516, 86]
        children:
          without: flag
          well: {at: [-213, 0], size: [68, 68]}
          picture: {at: [-213, 0], size: [54, 54]}
          name: {at: [40, -24], size: [416, 26]}
          words: {at: [40, 13], size: [416, 48]}
  result:
    children:
      heading: {text: Out of room}
      rating: {at: [96, -112], size: [148, 148]}
      cat: {type: picture, at: [-88, -112], size: [190, 116], file: cat_glad.svg}
