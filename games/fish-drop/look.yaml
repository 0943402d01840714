# The ocean, the aquarium, bubbles, and sea colours for the interface.
backdrop:
  shader: ocean.glsl
  uniforms: {shallow: "#4fd3f0", deep: "#0a3f94", rise: 30}

entities:
  seabed:
    at: [270, 782]
    picture: {file: seabed.svg, width: 1080}
  jar:
    glass: {tint: "#c9f6ff40", edge: "#e6fcffe6", pane: "#b5f0ff38", bend: 30}
  dropper:
    guide: {color: "#ffffff8c", width: 7, dash: 13}

effects:
  bubbles:
    shape: ring
    count: 12
    size: [4, 10]
    end_size: 1.3
    life: [0.6, 1.2]
    speed: [90, 260]
    offset: 20
    gravity: -320
    drag: 3

styles:
  button: {fill: "#ff9d7a", fill_to: "#ff6f61", shadow: "#b8433f", outline: "#b03a38", corner: 33}
  ribbon: {fill: "#3fd0e0", fill_to: "#1c9fd6", shadow: "#136ca3", outline: "#0f5f96"}
  sheet: {fill: "#f6feff", fill_to: "#cdeffa"}
  figure: {color: "#12457d"}
  small_text: {color: "#3d76a8"}
  score: {outline: "#0b3a7d"}
  cheer: {extends: score, color: "#ffe14d", outline: "#8a4a08", text_size: 72}

widgets:
  danger_line: {color: "#ffd9a0cc", width: 4}
  next:
    children:
      next_caption: {text: Next Up}
  result:
    children:
      catch: {type: preview, at: [0, -128], size: [108, 108], prefab: largest}
      catch_name:
        type: label
        at: [0, -30]
        style: small_text
        text: "Biggest catch: {prefab(largest).title}"
