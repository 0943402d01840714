# A lake at dusk, seen through a timber frame; brass and night-blue panels.
backdrop: {shader: lake.glsl, still: true}

effects:
  sparks: {count: 8, colors: ["#ffe9a8", "#ffffff"], size: [2, 5], speed: [50, 190], drag: 3}
  trail: {count: 1, colors: "#d9f0ff80", size: 6, life: 0.3, speed: 0}
  splash: {count: 16, colors: ["#bfe9ff", "#ffffff"], size: [3, 6], speed: [180, 380], spread: 60, gravity: 1000}

styles:
  button: {fill: "#ffbe55", fill_to: "#e8821e", border: "#fff0c9", shadow: "#8a430d", outline: "#7a3a0a"}
  go_button: {fill: "#3fd6b0", fill_to: "#149c8a", shadow: "#0a5c58", outline: "#08524f"}
  quiet_button: {fill: "#5c9df0", fill_to: "#3565c4", shadow: "#1b3578", outline: "#1b3578"}
  ribbon: {fill: "#ff9838", fill_to: "#e85f14", border: "#fff0c9", shadow: "#8a3408", outline: "#7a2c06"}
  sheet: {fill: "#25397f", fill_to: "#141e52", border: "#f0b95a", corner: 30}
  well: {fill: "#ffffff1f"}
  text: {color: "#fff6e0"}
  small_text: {color: "#c4d6ff"}
  figure: {color: "#ffd873"}
  score: {color: "#fff6e0", outline: "#1c1230", text_size: 46}
  peg_points: {extends: points, text_size: 20, outline_width: 3}
  call_out: {extends: score, color: "#ffd873"}
  plaque: {fill: "#101a48", corner: 22, border: "#f0b95a", border_width: 2.5, color: "#fff6e0", text_size: 28}

widgets:
  score: {at: [276, 46], size: [190, 60]}
  stage: {before: hint, type: label, at: [454, 34], style: caption, text: "Level {level.number}"}
  motif: {extends: stage, at: [454, 64], color: "#ffd873", text: "{motif}"}
  balls_left:
    before: hint
    type: panel
    at: [82, 134]
    size: [108, 46]
    style: plaque
    children:
      icon: {type: preview, at: [-28, 0], size: [28, 28], prefab: ball}
      number: {type: label, at: [14, 0], size: [48, 40], style: right_text, text: "{balls}"}
  oranges_left:
    extends: balls_left
    at: [458, 134]
    children: {icon: {prefab: orange}, number: {text: "{count(tagged('orange'))}"}}
  hint:
    at: [270, 670]
    visible: not has_fired
    children: {advice: {size: [400, 56], style: plaque, text: "Drag to aim, let go to fire"}}
  result:
    children:
      stars: {children: {socket: {color: "#ffffff26"}}}
      record: {color: "#7ff0cf"}
      ending:
        type: label
        at: [0, -38]
        size: [370, 34]
        style: text
        text: >-
          {'Orange pegs left: ' + text(count(tagged('orange'))) if outcome == 'lost'
          else 'The whole sky is alight!' if level.number == level.count else 'Balls to spare: ' + text(balls)}
