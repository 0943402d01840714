# The ball, the pegs, and the fixtures of the board.
materials:
  enamel: {gloss: 0.7, outline: "#0a1438", outline_width: 1.5, shadow: "#050a2466", shadow_offset: [2, 4]}
  alight: {shade: "#ffffff00", outline: "#ffffff", outline_width: 2, glow: "#fff3c4", core: "#ffffff80"}
  ablaze: {shade: "#d8300080", outline: "#ffe9a8", outline_width: 1.5, glow: "#ff7a14", core: "#fff3c4c0"}

prefabs:
  ball:
    radius: 10
    piece:
    body: {bounce: 0.74, friction: 0.05}
    rest: {seconds: 0.9, within: 16}
    timer: {seconds: 12, repeat: true}
    data: {idle: 0}   # rings of its timer since a peg last lit
    sphere: {color: "#f4f6ff", material: enamel, art: ball.svg}
    emitter: {effect: trail, every: 0.05}
  blue:
    radius: 12
    tags: unlit
    piece:
    body: {motion: fixed, bounce: 0.74, friction: 0.05}
    sphere: {color: "#3d9bff", material: enamel, art: ring.svg}
    data: {points: 10, drive: "", home: [0, 0]}   # the row of `drives` that carries it, and from where
  orange: {extends: blue, sphere: {color: "#ff7a14", art: star_peg.svg}, data: {points: 100}}
  green: {extends: blue, sphere: {color: "#22b85a", art: plus.svg}, data: {points: 50}}
  blast: {extends: green, sphere: {art: blast.svg}}
  flame: {extends: green, sphere: {art: flame_peg.svg}}
  lit_blue: {extends: blue, tags: lit, sphere: {color: "#b5ecff", material: alight}}
  lit_orange: {extends: orange, tags: lit, sphere: {color: "#ffc443", material: alight}}
  lit_green: {extends: green, tags: lit, sphere: {color: "#9df5a8", material: alight}}
  lit_blast: {extends: lit_green, sphere: {art: blast.svg}}
  lit_flame: {extends: lit_green, sphere: {art: flame_peg.svg}}
  fireball:   # Pegs do not stop it, so it finds them with a zone.
    extends: ball
    radius: 16
    tags: ball
    body: {ignores: [unlit, lit, ball]}
    zone: {from: [-16, -16], to: [16, 16], watches: unlit, by: edge}
    sphere: {color: "#ff9a1f", material: ablaze, art: fireball.svg}
    emitter: {effect: embers}
  bumper: {extends: blue, radius: 20, tags: [], body: {bounce: 1}, sphere: {color: "#f0509b", art: bumper.svg}}

entities:
  posts: {at: [270, -200], container: {width: 512, height: 1400, wall: 80, bounce: 0.8, friction: 0}}
  beam: {at: [270, 50], body: {motion: fixed, box: [540, 100]}}
  lake: {zone: {from: [-100, 930], to: [640, 1300], watches: ball}}
  bucket:   # It turns short of the posts, so that it never pinches a ball.
    at: [106, 872]
    body: {motion: fixed, line: [[-58, 0], [-46, 52], [46, 52], [58, 0]], thickness: 8}
    zone: {from: [-46, 16], to: [46, 48], watches: ball}
    tween: {at: [434, 872], seconds: 3.2, repeat: true}
    picture: {file: bucket.svg, width: 180, layer: front}
  cannon:
    at: [270, 116]
    cannon: {facing: down, speed: 520, muzzle: 66, enabled: not turn.lull.busy, appeal: it.prefab == 'orange'}
    supply: {pool: [ball]}
    guide: {color: "#fff3c4", width: 6, dash: 16, ghost: true, seconds: 1.1}
    picture: {file: cannon.svg, width: 150}
  flight: {lull: {of: ball}}
  turn: {lull: {of: [ball, lit]}}
