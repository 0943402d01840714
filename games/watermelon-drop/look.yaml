# The sky, the cloud that carries the fruit, juice, melon colours, and the chart of the fruit order.
backdrop:
  shader: sky.glsl
  rate: 6   # The clouds move a pixel or two in that time.
  uniforms: {zenith: "#62b8f7", horizon: "#c4ecff", cloud: "#ffffffe0", drift: 7}

entities:
  jar:
    glass: {tint: "#e4f6ff8c", edge: "#4f93cc", pane: "#ffffff59"}
    picture: {file: picnic.svg, width: 760, offset: [0, 580]}
  dropper:
    guide: {color: "#ffffffd9", width: 4, dash: 16}
    picture: {file: cloud.svg, width: 170, offset: [0, -48], sway: {by: [0, 2.5], seconds: 3}}

effects:
  juice:
    count: 16
    size: [3, 7.5]
    life: [0.45, 0.8]
    speed: [170, 400]
    spread: 290
    offset: 14
    gravity: 900
    drag: 1.2

styles:
  button: {fill: "#ff7f8f", fill_to: "#f5405f", shadow: "#b02040", outline: "#a81c3c"}
  go_button: {fill: "#8fe04f", fill_to: "#3cb043", shadow: "#1f7a35", outline: "#1a6e2f"}
  quiet_button: {fill: "#f08c1a", fill_to: "#d1620a", shadow: "#944206", outline: "#803804"}
  danger_button: {fill: "#c94f6d", fill_to: "#9c2447", shadow: "#66122e", outline: "#66122e"}
  sheet: {fill: "#fffdf2", fill_to: "#ffe3de", border: "#45b84c", border_width: 9}
  ribbon: {fill: "#4fc44f", fill_to: "#1f8f3f", shadow: "#14632f", outline: "#0f5428"}
  well: {fill: "#f5405f1c"}
  text: {color: "#5c2430"}
  small_text: {color: "#8f4452"}
  figure: {color: "#d92b4f"}
  score: {outline: "#1f5799"}
  points: {outline: "#5c2430"}
  combo: {color: "#d8ff7a", outline: "#0f5428", outline_width: 5}
  cheer: {extends: score, outline: "#d92b4f", text_size: 68, outline_width: 8}
  advice: {fill: "#1f5799", corner: 26, border: "#ffffff", border_width: 3, text_size: 26}
  chart: {fill: "#fffdf2", fill_to: "#ffefd2", corner: 99, shadow: "#8f1c3859"}

widgets:
  danger_line: {color: "#1f5799", width: 5}
  hint:
    children:
      advice: {at: [0, 108], size: [250, 88], style: advice}
  chart:
    before: result
    type: list
    at: [270, 898]
    size: [512, 62]
    style: chart
    rows: tiers('fruit')
    columns: 0
    cell: [44, 62]
    children:
      fruit: {type: preview, at: [-2, 3], prefab: row, radius: 13.5 + index * 0.6}
