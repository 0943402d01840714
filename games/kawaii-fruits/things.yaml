# What levels put in the box besides pieces, how it behaves, and the cards that explain it.
variables:
  floaty: false   # whether the level has lowered gravity, for its card

prefabs:
  peg:
    radius: 13
    body: {motion: fixed}
    sphere: {color: "#ff7f96", material: sticker}
  glider:   # It goes to and fro between its place and the mirror image of that.
    extends: peg
    radius: 19
    tween: {seconds: 2.6, repeat: true}
    sphere: {color: "#4fd8c4", art: things/glider.svg}
  bumper:
    extends: peg
    radius: 27
    body: {bounce: 1, friction: 0}
    sphere: {color: "#ff4f8b", art: things/bumper.svg}
  spinner:   # A quarter turn a second
    body: {motion: fixed, line: [[-48, 0], [48, 0]], thickness: 20}
    tween: {angle: 324000, seconds: 3600, ease: linear, repeat: true}
    picture: {file: things/spinner.svg, width: 124}
  shelf:
    body: {motion: fixed, line: [[-58, 0], [58, 0]], thickness: 14, friction: 1}
    paint: {color: "#ff7f96", edge: white, edge_width: 3}
  ramp: {extends: shelf, body: {line: [[-64, -26], [50, 26]], friction: 0.1}}
  back_ramp: {extends: ramp, body: {line: [[64, -26], [-50, 26]]}}
  divider: {extends: shelf, body: {line: [[0, -70], [0, 84]]}}
  ice:
    extends: ball
    tags: frozen
    piece: {groups: false}
    body: {bounce: 0.1, friction: 0.1}
    data: {holds: ""}
    sphere: {material: sticker, face: things/ice.svg}
  frozen_snowflake:
    extends: ice
    radius: 48
    data: {holds: snowflake}
    sphere: {color: "#55bcf7", art: ornaments/snowflake.svg}
  frozen_gingerbread:
    extends: ice
    radius: 60
    data: {holds: gingerbread}
    sphere: {color: "#d68f47", art: ornaments/gingerbread.svg}
  wish_star:
    radius: 20
    body: {motion: fixed, sensor: true}
    picture: {file: things/wish_star.svg, width: 76, layer: front, sway: {grow: 0.08, seconds: 1.2}}
  wish_token: {extends: token, sphere: {color: "#4a3aa8", face: things/wish_star.svg, reach: 1.1}}
  spinner_token: {extends: token, sphere: {color: "#4a3aa8", face: things/spinner_token.svg, reach: 1}}
  low_gravity: {extends: token, sphere: {color: "#4a3aa8", face: things/floaty.svg, reach: 0.8}}

rules:
  set_gliders_off:
    when: started
    each: tagged('glider')
    do: [change: {target: it, set: {tween.at: "[2 * jar.x - it.x, it.y]"}}]
  bump:
    when: touched
    about: [bumper, piece]
    if: event.speed > 120   # What only leans on it is left in peace.
    do:
      - push: {target: piece, by: (piece.at - bumper.at) * 260 / (piece.radius + bumper.radius)}
      - burst: {effect: shockwave, at: bumper.at, scale: 1.2}
      - sound: {name: boing, at: event.at}
  thaw:
    when: merged
    each: "[cold for cold in tagged('frozen') if distance(cold.at, event.at) < cold.radius + event.radius + 50]"
    do:
      - burst: {effect: shards, at: it.at, scale: it.radius / 48}
      - sound: {name: crack, at: it.at}
      - become: {target: it, prefab: it.data.holds}
  grant_wish:
    when: touched
    about: [wish_star, piece]
    let: {bigger: "tiers(piece.chain)[piece.tier:] if piece.chain else []"}
    if: bigger and outcome == 'playing' and wish_star in tagged('wish_star') and piece in tagged('piece')
    do:
      - burst: {effect: stars, at: wish_star.at, scale: 1.4}
      - sound: {name: wish, at: event.at}
      - remove: wish_star
      - become: {target: piece, prefab: "bigger[0]"}
      - emit: {event: created, with: {name: "bigger[0]"}}

effects:
  shards: {count: 22, size: [3, 8], life: [0.4, 0.8], speed: [150, 380], offset: 30, gravity: 900, colors: [white, "#bfeaff"]}

formulas:
  is_met(name): floaty if name == 'low_gravity' else tagged('frozen' if name == 'ice' else name)

tables:
  lessons:
    rows:
      peg: {text: "It never moves. Aim past it, or roll a piece off it."}
      bumper: {text: It kicks away whatever falls on it.}
      glider: {text: It slides to and fro. Wait for a gap before you drop.}
      ice: {text: A frozen piece cannot merge. Merge beside it to thaw it., shows: frozen_gingerbread}
      wish_star: {text: The first piece to touch it grows into the next one up., shows: wish_token}
      low_gravity: {title: Low Gravity, text: Everything falls slowly here. Let the pile settle.}
      spinner: {text: Its wings turn and bat pieces aside. Time your drop., shows: spinner_token}
