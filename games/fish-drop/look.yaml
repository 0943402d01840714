# The ocean, the aquarium, bubbles, sea colours for the interface, and the chart of the creatures.
backdrop:
  shader: ocean.glsl
  uniforms: {shallow: "#4fd3f0", deep: "#0a3f94", rise: 30}

entities:
  seabed:
    at: [270, 782]
    picture: {file: seabed.svg, width: 1080, offset: [0, 90]}
  west_seabed: {extends: seabed, at: [-808, 782]}   # These two show in a wide window.
  east_seabed: {extends: seabed, at: [1348, 782]}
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
  button: {fill: "#ff9d7a", fill_to: "#ff6f61", shadow: "#b8433f", outline: "#a32f30", corner: 33}
  go_button: {fill: "#5fe8b0", fill_to: "#14b88a", shadow: "#0a7a63", outline: "#086b58"}
  quiet_button: {fill: "#4fc4f5", fill_to: "#1f86de", shadow: "#1257a3", outline: "#0f4c94"}
  danger_button: {fill: "#f5628a", fill_to: "#d12c5e", shadow: "#8f1842", outline: "#85143c"}
  ribbon: {fill: "#2470d1", fill_to: "#123f94", shadow: "#0a2a66", outline: "#0a2a66"}
  sheet: {fill: "#f6feff", fill_to: "#bfeaf7", border: "#4fd3f0", border_width: 8, corner: 56}
  well: {fill: "#1479c921", corner: 28}
  text: {color: "#12457d"}
  figure: {color: "#12457d"}
  small_text: {color: "#24609c"}
  score: {outline: "#0b3a7d"}
  combo: {color: "#8fffe6", outline: "#0a2a66", outline_width: 5}
  cheer: {extends: score, color: "#ffe14d", outline: "#8a4a08", text_size: 72}
  advice: {fill: "#0b3a7d", corner: 36, border: "#8fe6ff", border_width: 3, text_size: 26}
  lesson: {border_width: 3}
  chart: {fill: "#f6feff", fill_to: "#bfeaf7", corner: 99, border: "#4fd3f0", border_width: 3}

widgets:
  danger_line: {color: "#ffd9a0cc", width: 4}
  chart:
    before: lesson
    visible: not lesson
    type: list
    at: [270, 923]
    size: [512, 60]
    style: chart
    rows: tiers('creatures')
    columns: 0
    cell: [60, 60]
    children:
      creature: {type: preview, at: [0, 1], prefab: row, radius: 16 + index * 0.5}
  lesson:   # in the chart's place, below the aquarium
    at: [270, 922]
    children:
      card:
        size: [516, 64]
        children:
          well: {at: [-220, 0], size: [52, 52]}
          picture: {at: [-220, 0], size: [42, 42]}
          name: {at: [32, -13], size: [432, 26]}
          words: {at: [32, 13], size: [432, 24]}
          flag: {at: [212, -18], size: [72, 28]}
  hint:
    children:
      advice: {at: [0, 108], size: [260, 88], style: advice}
  next:
    children:
      next_caption: {text: Next Up}
  result:
    children:
      rating: {at: [98, -122], size: [144, 144]}
      catch: {type: preview, at: [-84, -132], size: [92, 92], prefab: largest}
      catch_name:
        type: label
        at: [-84, -42]
        size: [210, 50]
        style: small_text
        text: "Biggest catch:\n{prefab(largest).title}"
