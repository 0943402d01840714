# How the pieces and the glass box take the light.
materials:
  sticker:
    tumble: 34
    shade: "#a03c78b8"
    gloss: 0.85
    outline: "#ffffff"
    outline_width: 3.4

entities:
  jar:
    glass:   # The shadow also lines the white edges, so that they show on a pale backdrop.
      tint: "#f6e8ff73"
      edge: "#ffffff"
      pane: "#f0e2ff48"
      bend: 4
      depth: 52
      floor: "#fff4fbc0"
      shadow: "#5a206088"
