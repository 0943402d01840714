# The sky, the cloud that carries the fruit, juice, and the chart of the fruit order.
backdrop:
  shader: sky.glsl
  uniforms: {zenith: "#62b8f7", horizon: "#c4ecff", cloud: "#ffffffe0", drift: 7}

entities:
  jar:
    glass: {tint: "#e4f6ff8c", edge: "#4f93cc", pane: "#ffffff45"}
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

widgets:
  chart:
    before: result
    type: list
    at: [270, 900]
    size: [520, 70]
    style: glass
    rows: tiers('fruit')
    columns: 0
    cell: [44.5, 70]
    children:
      fruit: {type: preview, at: [-3, 3], prefab: row, radius: 11.5 + index * 0.9}
