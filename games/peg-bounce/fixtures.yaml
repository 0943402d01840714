# What moves pegs, and what else stands among them.
tables:
  # A level's drives. Each carries the pegs and bumpers that start within its `radius` of `at`, or
  # inside its `box`: left, top, right and bottom. They `turn` about `at` by so many degrees a
  # second, and once in its `seconds` they `swing` so far each way.
  drives:
    columns: {at: list, radius: number, box: list, turn: number, swing: list, seconds: number}

materials:
  vortex: {shade: "#ffffff00", gloss: 0, glow: "#c77dff", swirl: 140}
  spring: {extends: vortex, glow: "#d9f6ff", swirl: -90}

prefabs:
  motor: {timer: {seconds: 0.25, repeat: true}}
  paddle:
    body: {motion: fixed, line: [[-38, 0], [38, 0]], thickness: 12, bounce: 0.9, friction: 0.05}
    picture: {file: paddle.svg, width: 96, layer: front}
    tween: {angle: 360000, seconds: 3600, ease: linear, repeat: true}   # 100 degrees a second
  paddle_token: {radius: 30, tile: {box: false, art: paddle.svg}}
  wormhole:
    radius: 27
    zone: {from: [-22, -22], to: [22, 22], watches: ball}
    sphere: {color: "#2a0f5c", material: vortex, art: wormhole.svg}
  outlet: {radius: 22, sphere: {color: "#5fa8d8", material: spring, art: outlet.svg}}

variables:
  driven_for: 0   # Seconds. Unlike `time`, it stands still between a loss and a second chance.

formulas:
  carries(drive, peg): >
    drive.box[0] <= peg.x <= drive.box[2] and drive.box[1] <= peg.y <= drive.box[3] if drive.box
    else distance(peg.at, drive.at) <= drive.radius

events:
  start_drives:
  drive:

rules:
  start_drives:
    when: start_drives
    if: drives
    do:
      - each: drives
        let: {drive: it}
        do:
          - each: "[peg for peg in tagged('unlit') + tagged('bumper') if not peg.data.drive and carries(drive, peg)]"
            do: [change: {target: it, set: {data.drive: drive.name, data.home: it.at}}]
      - spawn: motor
      - emit: drive
  tick_over: {when: rang, about: motor, do: [add: {driven_for: 0.25}, emit: drive]}
  drive:   # Sends each peg to where it is due in 0.3 seconds. The next leg starts sooner, so it never halts.
    when: drive
    each: drives
    let:
      name: it.name
      due: driven_for + 0.3
      wave: sin(360 * due / it.seconds) if it.seconds else 0
      sine: sin(it.turn * due)
      cosine: sin(it.turn * due + 90)
      pivot: it.at or [0, 0]
      swing: it.swing or [0, 0]
      x: pivot[0] * (1 - cosine) + pivot[1] * sine + swing[0] * wave
      y: pivot[1] * (1 - cosine) - pivot[0] * sine + swing[1] * wave
    do:
      - each: "[peg for peg in tagged('unlit') + tagged('lit') + tagged('bumper') if peg.data.drive == name]"
        let: {home: it.data.home}
        do:
          - tween:
              target: it
              at: "[x + home[0] * cosine - home[1] * sine, y + home[0] * sine + home[1] * cosine]"
              seconds: 0.3
              ease: linear
  warp:   # It lets a ball by that has been through twice and lit nothing since, so none loops for ever.
    when: entered
    about: [wormhole, ball]
    each: "tagged('outlet')[:1] if event.zone == wormhole and ball in tagged('ball') and ball.data.idle < 2 else []"
    do:
      - spawn:
          prefab: ball.prefab
          at: it.at
          velocity: "[ball.velocity[0] / 2 + (270 - it.x) / 2, 40]"
          data: {idle: ball.data.idle + 1}
      - remove: ball
      - burst: {effect: shockwave, at: wormhole.at, color: "#c77dff"}
      - burst: {effect: shockwave, at: it.at, color: "#d9f6ff"}
      - sound: {name: warp, at: it.at}
