# The bubbles, and the letters that maps write them with.
materials:
  toy: {shade: "#3a1f7a99", gloss: 0.95, softness: 0.7, outline: "#24104a99", outline_width: 1.2}
  rock: {extends: toy, shade: "#2c2840b3", gloss: 0.05, softness: 1}
  frost: {shade: "#6f9fe066", gloss: 0.8, softness: 0.5}
  charged: {extends: toy, core: "#d9f7ffe6", glow: "#5cd6ffb3"}
  swirling: {extends: toy, swirl: 140}
  spectral: {shade: "#6a5fc055", gloss: 0.2, glow: "#b8ffe966"}
  decal: {shade: "#00000000", gloss: 0}

prefabs:
  bubble:
    radius: 22.2
    piece:
    sphere: {material: toy}
  coloured: {extends: bubble, tags: colour}
  red: {extends: coloured, sphere: {color: "#ff2e4d", symbol: symbols/red.svg}}
  blue: {extends: coloured, sphere: {color: "#1f8bff", symbol: symbols/blue.svg}}
  green: {extends: coloured, sphere: {color: "#25d44f", symbol: symbols/green.svg}}
  yellow: {extends: coloured, sphere: {color: "#ffe61f", symbol: symbols/yellow.svg}}
  purple: {extends: coloured, sphere: {color: "#c445ff", symbol: symbols/purple.svg}}
  orange: {extends: coloured, sphere: {color: "#ff8a14", symbol: symbols/orange.svg}}
  stone:
    extends: bubble
    piece: {groups: false, pops: false}
    sphere: {color: "#8c8a96", material: rock, art: stone.svg}
  bomb:
    extends: bubble
    piece: {groups: false}
    sphere: {color: "#2a2638", art: bomb.svg}
    emitter: {effect: sparks, offset: [17, -26], every: 0.15}
  lightning:
    extends: bubble
    piece: {groups: false}
    sphere: {color: "#3fb6ff", material: charged, art: lightning.svg}
  rainbow:
    extends: bubble
    piece: {wild: true}
    sphere: {material: swirling, art: rainbow.svg}
  ice:
    radius: 23.4
    cover:
    sphere: {color: "#d9f3ff", material: frost, art: ice.svg}
  mark:
    radius: 22
    cover: {hides: false}
    sphere: {color: "#ffffff00", material: decal, art: mark.svg}
  urchin:
    extends: bubble
    piece: {groups: false}
    sphere: {color: "#ffffff00", material: decal, art: urchin.svg}
  ghost:
    extends: bubble
    piece: {groups: false}
    sphere: {color: "#ffffff00", material: spectral, art: ghost.svg}
  # A chameleon curls round a bubble, in the colour that the bubble will take next.
  chameleon:
    radius: 22.1
    tags: chameleon
    cover: {hides: false}
    sphere: {color: "#ffffff00", material: decal, art: chameleons/green.svg}
  red_chameleon: {extends: chameleon, data: {hue: red}, sphere: {art: chameleons/red.svg}}
  blue_chameleon: {extends: chameleon, data: {hue: blue}, sphere: {art: chameleons/blue.svg}}
  green_chameleon: {extends: chameleon, data: {hue: green}, sphere: {art: chameleons/green.svg}}
  yellow_chameleon: {extends: chameleon, data: {hue: yellow}, sphere: {art: chameleons/yellow.svg}}
  purple_chameleon: {extends: chameleon, data: {hue: purple}, sphere: {art: chameleons/purple.svg}}
  orange_chameleon: {extends: chameleon, data: {hue: orange}, sphere: {art: chameleons/orange.svg}}
  # Only for help and lessons
  marked_sample: {extends: bubble, sphere: {color: "#1f8bff", face: mark.svg}}
  chameleon_sample: {extends: bubble, sphere: {color: "#ff2e4d", face: chameleons/green.svg}}

legend:
  R: red
  B: blue
  G: green
  Y: yellow
  P: purple
  O: orange
  r: [red, ice]
  b: [blue, ice]
  g: [green, ice]
  y: [yellow, ice]
  p: [purple, ice]
  o: [orange, ice]
  S: stone
  X: bomb
  L: lightning
  W: rainbow
  U: urchin
  H: ghost
  "*": mark
  C: chameleon   # after a colour, as in `RC`
