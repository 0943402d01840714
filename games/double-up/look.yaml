# A night on the moon: the star chart, the rabbit's camp, brass and violet panels, and sparks.
backdrop: {shader: moonrise.glsl, still: true}

entities:
  camp: {at: [270, 864], picture: {file: camp.svg, width: 310}}
  board: {picture: {file: chart.svg, width: 540}}

effects:
  sparks: {picture: spark.svg, count: 8, size: [7, 13], life: [0.3, 0.6], speed: [140, 280], offset: 36, drag: 4}
  twinkle: {picture: spark.svg, count: 1, colors: ["#fff", "#fff2a0"], size: [6, 12], life: 0.8, speed: 8, area: [104, 104]}
  halo: {shape: ring, count: 1, size: 40, end_size: 2.2, life: 0.3, speed: 0}
  starfall:
    picture: star.svg
    count: 70
    colors: ["#ffe14d", "#fff", "#7fe3ff", "#ff9cd0"]
    size: [7, 15]
    life: [1.4, 2.6]
    speed: [120, 380]
    direction: 200
    spread: 20
    area: [700, 240]
    gravity: 260

styles:
  button: {fill: "#8f7bff", fill_to: "#5b45d6", border: "#e3dcff", shadow: "#2c1f85", outline: "#2c1f85"}
  go_button: {fill: "#ffc94d", fill_to: "#ff8f2b", border: "#fff6d6", shadow: "#a8500f", outline: "#96440c"}
  quiet_button: {fill: "#45d3de", fill_to: "#1e96bd", shadow: "#0f5680", outline: "#0f5680"}
  danger_button: {fill: "#ff7fa8", fill_to: "#e0407f", shadow: "#8f1c55", outline: "#8f1c55"}
  sheet: {fill: "#fbfaff", fill_to: "#ddd6ff", border: "#eeb74f", border_width: 8}
  ribbon: {fill: "#7a5cf0", fill_to: "#4a31b8", border: "#ffe9a3", shadow: "#261873", outline: "#261873"}
  well: {fill: "#5b45d622"}
  text: {color: "#2a1f6b"}
  small_text: {color: "#574b9e"}
  figure: {color: "#4a31b8"}
  score: {outline: "#1d1450", text_size: 54}
  plate: {fill: "#171149d9", corner: 22, border: "#6f61d6", border_width: 2.5}
  legend: {color: "#c4bcff", text_size: 18}
  reading: {color: "#ffe08a", text_size: 26}
  meter: {fill: "#352b85", color: "#ffcf4d", corner: 8}
  advice: {extends: plate, fill: "#171149", border: "#ffe08a", text_size: 26}
  target: {fill: "#171149d9", border: "#6f61d6", border_width: 2.5}
  lesson: {corner: 22}
  lesson_title: {text_size: 24}
  lesson_text: {text_size: 19}
  combo: {text_size: 42, outline: "#4a31b8", outline_width: 7}
  points: {color: "#fff2a0", text_size: 28}
  cheer: {extends: score, text_size: 44, outline: "#4a31b8", outline_width: 7}
  triumph: {extends: score, text_size: 76, color: "#fff07a", outline: "#a8400f", outline_width: 11}

rules:
  show_merge:
    when: merged
    do:
      - burst: {effect: halo, at: event.at, color: event.color}
      - burst: {effect: sparks, at: event.at, color: event.color, scale: 0.8 + event.tier / 10}
      - rumble: {strength: "min(1, 0.08 * event.tier)"}
      - if: event.tier >= 4
        float: {text: "+{event.result.data.number:,}", at: "event.at - [0, 44]", style: points, seconds: 0.6}
      - {if: event.tier >= 7, shake: event.tier - 4}
  show_discovery:
    when: discovered
    if: event.number < 2048
    do:
      - burst: {effect: stars, at: event.at, scale: 1.5}
      - float: {text: "{prefab(event.prefab).title}!", at: [270, 290], style: cheer, seconds: 1.3, alone: true}
    else:   # Nothing here takes input, so play goes on beneath it.
      - burst: {effect: halo, at: event.at, color: "#ffe14d", scale: 4}
      - burst: {effect: starfall, at: [320, 100]}
      - burst: {effect: celebration, at: [270, 760]}
      - float: {text: "{event.number}!", at: [270, 440], style: triumph, seconds: 3, alone: true}
      - float: {text: "The {prefab(event.prefab).title}", at: [270, 520], style: cheer, seconds: 3, alone: true}
      - rumble: {seconds: [0.1, 0.08, 0.1, 0.08, 0.4]}
  show_blocked:
    when: blocked
    do: [shake: 2]

widgets:
  score: {at: [280, 52], size: [210, 64]}
  best:
    before: hint
    type: panel
    at: [460, 52]
    size: [130, 68]
    style: plate
    children:
      caption: {type: label, at: [0, -16], style: legend, text: "{'To beat' if rival else 'Best'}"}
      figure: {type: label, at: [0, 11], size: [112, 32], style: reading, text: "{rival or max([score] + best_scores):,}"}
  target:   # The plate above has the score to beat.
    at: [456, 221]
    children: {without: [best, beaten], next: {visible: true}}
  mode_badge: {at: [78, 221]}
  voyage:   # The finest tile so far, and the next to discover.
    before: hint
    type: panel
    at: [270, 146]
    size: [508, 104]
    style: plate
    children:
      reached: {type: preview, at: [-200, 0], radius: 37, prefab: "tiers('numbers')[finest - 1]"}
      goal:
        type: label
        at: [0, -24]
        size: [300, 34]
        style: reading
        text: "{'Next: ' + prefab(tiers('numbers')[finest]).title if finest < 17 else 'You made it all'}"
      meter: {type: bar, at: [0, 8], size: [290, 16], style: meter, value: finest - 1, max: 10 if finest < 11 else 16}
      way:
        type: label
        at: [0, 32]
        style: legend
        text: "{'On the way to 2048' if finest < 11 else 'Beyond the Sun'}"
      coming: {type: preview, at: [200, 0], radius: 37, prefab: "tiers('numbers')[min(finest, 16)]", sway: {grow: 0.04}}
  rabbit:
    before: hint
    type: panel
    at: [270, 856]
    sway: {by: [0, 5], seconds: 3.2}
    children:
      calm: {type: picture, size: [136, 170], file: rabbit_calm.svg, visible: count(free_cells()) > 2 and finest < 11}
      glad: {type: picture, size: [136, 170], file: rabbit_glad.svg, visible: count(free_cells()) > 2 and finest >= 11}
      worried: {type: picture, size: [136, 170], file: rabbit_worried.svg, visible: count(free_cells()) <= 2}
  hint:
    visible: score == 0 and count(best_scores) == 0 and outcome == 'playing' and not lesson
    children:
      advice: {at: [0, -394], size: [508, 104], style: advice, text: "Swipe to slide the tiles.\nEqual numbers join!"}
  lesson:
    at: [270, 146]
    children:
      card:
        size: [508, 104]
        children:
          without: flag
          well: {at: [-202, 0], size: [80, 80]}
          picture: {at: [-202, 0], size: [62, 62]}
          name: {at: [46, -28], size: [392, 28]}
          words: {at: [46, 15], size: [392, 54]}
  result:
    children:
      heading: {text: "{'A star is born!' if finest >= 11 else 'No moves left'}"}
      rating: {at: [88, -112]}
      prize: {type: preview, at: [-92, -122], radius: 60, prefab: "tiers('numbers')[finest - 1]"}
      prize_name: {type: label, at: [-92, -40], style: small_text, text: "{prefab(tiers('numbers')[finest - 1]).title}"}
      home: {at: [-152, 176], size: [72, 80]}
      undo:
        before: play_again
        type: button
        at: [-70, 176]
        size: [72, 80]
        style: button
        icon: undo.svg
        right_click: true
        enabled: can_undo()
        do: [undo: {}]
      play_again: {at: [82, 176], size: [212, 80], without: icon}
