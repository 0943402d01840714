# The big top, the booth and its cannon, paper and smoke, and the signs.
backdrop: {shader: big_top.glsl, still: true}

entities:
  booth: {before: tank, at: [270, 480], picture: {file: booth.svg, width: 600}}
  roof: {at: [270, -40], picture: {file: roof.svg, width: 600, layer: front}}
  tank: {glass: {tint: "#ffd977b0", edge: "#fff0bd", pane: "#bff6ff12", bend: 6}}
  cannon:
    picture: {file: cannon.svg, width: 170}
    guide: {color: "#fff3c9", width: 7, dash: 20, ghost: true, seconds: 1.4, joins: "#fffbe6"}

effects:
  paper: {shape: confetti, count: 12, size: [4, 8], life: [0.5, 0.9], speed: [160, 420], gravity: 700, drag: 3}
  smoke: {count: 8, colors: ["#fff3dcb0"], size: [7, 14], life: 0.4, speed: [50, 170], offset: 16, drag: 4}
  blast: {count: 40, colors: ["#ffe14d", "#ff8a24", "#fff"], size: [9, 24], speed: [150, 700], drag: 5}

styles:
  button: {fill: "#22b3bd", fill_to: "#0f7f94", shadow: "#08485c", outline: "#08485c", border: "#fff0bd"}
  go_button: {fill: "#f5524a", fill_to: "#cc2438", shadow: "#80142b", outline: "#80142b"}
  quiet_button: {fill: "#ffc53d", fill_to: "#ee9418", shadow: "#a35a0c", outline: "#8a480a"}
  danger_button: {fill: "#9a55b8", fill_to: "#6e3291", shadow: "#421a5c", outline: "#421a5c"}
  sheet: {fill: "#fffaea", fill_to: "#ffe8b8", border: "#cc2438", border_width: 9, corner: 26}
  ribbon: {fill: "#1a9fb0", fill_to: "#0d6e85", shadow: "#08485c", outline: "#08485c", corner: 16}
  well: {fill: "#0f7f9422"}
  text: {color: "#173f52"}
  small_text: {color: "#3a6070"}
  figure: {color: "#c21f35"}
  score: {outline: "#1c1226", text_size: 44}
  marquee: {extends: score, fill: "#0b2c40", corner: 20, border: "#ffcf4d", border_width: 4}
  advice: {extends: marquee, text_size: 25, outline_width: 0}
  prize: {extends: combo, text_size: 28}
  threat: {extends: caption, color: "#ff9d8f", text_size: 18, outline_width: 0}
  banner: {extends: combo, text_size: 72, outline: "#a81830", outline_width: 9}
  dial: {extends: button, corner: 99, fill: "#17607a", fill_to: "#0b2c40", shadow: "#051826"}
  target: {fill: "#0b2c40", border: "#ffcf4d"}
  meter: {fill: "#2a6078", color: "#ffcf4d", corner: 10}

widgets:
  restart: {at: [52, 46]}
  pause: {at: [488, 46]}
  score: {at: [270, 48], size: [240, 68], style: marquee}
  target: {at: [270, 101]}
  mode_badge: {at: [104, 184]}
  lesson: {at: [270, 420]}
  boosters:
    at: [94, 184]
    size: [76, 76]
    style: dial
    children:
      owned: {at: [28, -28]}
      caption: {type: label, at: [6, 60], style: caption, text: Boosters}
  limit: {before: hint, type: line, from: [46, 340], to: [494, 340], color: "#ff9d8fb0", dash: 22}
  warning:
    extends: limit
    before: hint
    visible: outcome == 'playing' and tank.zone.longest >= tank.zone.alarm
    color: "#ff2d4f"
    width: 8
    sway: {fade: 0.4, seconds: 0.5}
    children:
      countdown: {type: label, at: [92, 298], size: [76, 76], style: alarm,
                  text: "{max(1, ceil(tank.zone.limit - tank.zone.longest))}"}
  swap:
    before: hint
    type: button
    at: [446, 184]
    size: [88, 88]
    style: dial
    right_click: true
    enabled: outcome == 'playing'
    do: [swap: cannon]
    children:
      arrows: {type: picture, size: [80, 80], file: swap.svg}
      next: {type: preview, radius: 21, prefab: cannon.supply.next}
      caption: {type: label, at: [0, 60], style: caption, text: Swap}
  sign:
    before: hint
    type: panel
    at: [270, 912]
    size: [400, 60]
    style: marquee
    children:
      act: {type: label, at: [-138, 0], size: [96, 40], style: prize, text: "Act {act}"}
      meter: {type: bar, size: [160, 20], style: meter, value: shower.timer.ticks / 60, max: shower.timer.seconds}
      coming: {type: label, at: [138, 0], size: [100, 46], style: threat, text: "{act + 2} balls\nwill fall"}
  hint:
    at: [270, 480]
    visible: not has_fired and outcome == 'playing'
    children:
      advice: {at: [0, 108], size: [350, 90], style: advice, text: "Drag to aim, let go to fire.\nFour alike pop!"}
  result:
    children:
      heading: {text: Show's over!}
      rating: {at: [0, -130], size: [144, 144]}
      reached: {type: label, at: [0, -32], style: small_text, text: "You reached act {act}"}
