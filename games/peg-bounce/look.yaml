# Brass and night-blue panels. The first world is a lake at dusk, seen through a timber frame.
backdrop: {shader: lake.glsl, still: true}

effects:
  sparks: {count: 8, colors: ["#ffe9a8", "#ffffff"], size: [2, 5], speed: [50, 190], drag: 3}
  trail: {count: 1, colors: "#d9f0ff80", size: 6, life: 0.3, speed: 0}
  embers: {count: 4, colors: ["#ffd23f", "#ff7a14", "#ff4a1c"], size: [6, 12], life: [0.25, 0.45], speed: [10, 60], gravity: -200}
  flare: {count: 26, colors: ["#c6ffb0", "#5fe87a", "#ffffff"], size: [4, 9], life: [0.3, 0.5], speed: [200, 420], drag: 4}
  beacon: {shape: ring, count: 1, colors: "#ffd873", size: 14, end_size: 3, life: 0.6, speed: 0}
  blast_wave: {shape: ring, count: 1, colors: "#b8ffb0", size: 18, end_size: 5, life: 0.35, speed: 0}
  bolt: {picture: bolt.svg, count: 1, colors: "#fff3a0", size: 48, end_size: 0.5, life: 0.5, speed: 0}
  fountain:
    count: 46
    colors: ["#ffd23f", "#ff7a14", "#fff6e0", "#5fe0cf"]
    size: [4, 8]
    life: [0.7, 1.2]
    speed: [450, 950]
    spread: 36
    gravity: 1100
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
  payout: {extends: call_out, text_size: 28, outline_width: 4}
  star_meter: {fill: "#101a48", color: "#149c8a", border: "#f0b95a"}
  chip: {extends: plaque, corner: 17, border_width: 2, text_size: 19}
  chip_text: {color: "#b8ffb0", text_size: 19}
  plaque: {fill: "#101a48", corner: 22, border: "#f0b95a", border_width: 2.5, color: "#fff6e0", text_size: 28}

widgets:
  score: {at: [258, 46], size: [170, 60]}
  stage: {before: hint, type: label, at: [402, 34], size: [104, 28], style: caption, text: "Level {level.number}"}
  motif: {extends: stage, at: [402, 64], color: "#ffd873", text: "{motif}"}
  boosters: {at: [494, 48]}
  star_meter:
    at: [78, 180]
    size: [100, 16]
    children:
      stars:
        at: [14, -1]
        cell: [33, 30]
        children: {socket: {size: [25, 25]}, star: {size: [29, 29]}}
  lesson:   # between the lowest pegs and the bucket
    at: [270, 820]
    visible: outcome == 'playing' and not finale
    children:
      card:
        size: [496, 64]
        children:
          well: {at: [-210, 0], size: [52, 52]}
          picture: {at: [-210, 0], size: [42, 42]}
          name: {at: [32, -13], size: [412, 26]}
          words: {at: [32, 13], size: [412, 24]}
          flag: {at: [202, -18], size: [72, 28]}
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
  power:
    before: hint
    type: panel
    at: [446, 181]
    size: [132, 34]
    style: chip
    children:
      icon: {type: preview, at: [-48, 0], size: [24, 24], prefab: power}
      name: {type: label, at: [14, 0], size: [92, 26], style: chip_text, text: "{row(powers, power).title}"}
  loaded:   # What the next shot has that a plain one lacks
    before: hint
    type: label
    at: [270, 228]
    size: [200, 32]
    style: chip
    visible: outcome == 'playing' and not turn.lull.busy and (tripled or cannon.supply.current == 'fireball')
    sway: {grow: 0.04, seconds: 1}
    text: "{'Triple shot' if cannon.supply.current != 'fireball' else 'Triple fireball' if tripled else 'Fireball ready'}"
  finale:
    before: hint
    type: label
    at: [270, 236]
    size: [260, 62]
    style: ribbon
    visible: finale and 'result' not in dialogs()
    sway: {grow: 0.06, seconds: 0.7}
    text: Finale!
  hint:
    at: [270, 654]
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
          else 'The whole galaxy is alight!' if level.number == level.count else 'Balls to spare: ' + text(balls)}
