# How the pieces and the glass box take the light.
materials:
  sticker:
    shade: "#7a3c7890"
    gloss: 0.7
    outline: "#ffffff"
    outline_width: 3.4
    shadow: "#a0400a40"
    shadow_offset: [3, 7]

entities:
  jar:
    glass: {tint: "#fff6e673", edge: "#ffffff", pane: "#fffaf059", bend: 4}
