# Star Harbour: fireballs, wormholes and wheels. `drives` is explained in fixtures.yaml.
levels:
  rocket:   # Long straight sides, made for a fireball.
    motif: Rocket
    greens: 3
    tables:
      drives:
        rows:
          flame: {box: [220, 680, 320, 800], swing: [0, 10], seconds: 2}
    place:
      - {prefab: blue, at: [270, 270]}   # hull
      - {prefab: blue, at: [541, 506], arc: {radius: 359, from: 215.8, to: 158}, count: 12, mirror: x}
      - {prefab: blue, at: [239, 640], to: [270, 640], count: 2, mirror: x}
      - {prefab: orange, at: [270, 430], arc: {radius: 34}, count: 6}   # porthole
      - {prefab: orange, at: [236, 540], to: [304, 540], count: 3}   # stripe
      - {prefab: [orange, blue], at: [144, 567], to: [112, 620], count: 3, mirror: x}   # fins
      - {prefab: [orange, blue], at: [112, 651], to: [112, 712], count: 3, mirror: x}
      - {prefab: blue, at: [135, 696], to: [182, 664], count: 3, mirror: x}
      - {prefab: [orange, blue], at: [238, 690], to: [249, 716], count: 2, mirror: x}   # flame
      - {prefab: blue, at: [270, 768]}
      - {prefab: blue, at: [84, 350], arc: {radius: 24}, count: 4, mirror: x}   # stars

  planet:   # Two moons circle beside a ringed world.
    motif: Planet
    tables:
      drives:
        rows:
          near: {at: [100, 340], radius: 50, turn: 50}
          far: {at: [440, 710], radius: 50, turn: -50}
    place:
      - {prefab: orange, at: [-64, -309], arc: {radius: 925, from: 81, to: 54}, count: 14}   # ring
      - {prefab: blue, at: [70, 576], arc: {radius: 30, from: 185, to: 250}, count: 2}
      - {prefab: blue, at: [88, 532], to: [116, 516], count: 2}
      - {prefab: blue, at: [470, 412], arc: {radius: 30, from: -40, to: -100}, count: 2}
      - {prefab: blue, at: [434, 386], to: [402, 394], count: 2}
      - {prefab: blue, at: [270, 500], arc: {radius: 138, from: -90, to: -23.3}, count: 6}   # globe
      - {prefab: blue, at: [270, 500], arc: {radius: 138, from: 16.7, to: 123.3}, count: 9}
      - {prefab: blue, at: [138, 540]}
      - {prefab: blue, at: [270, 500], arc: {radius: 138, from: 190, to: 256.7}, count: 6}
      - {prefab: orange, at: [226, 452], to: [290, 428], count: 3}   # storm
      - {prefab: bumper, at: [100, 340]}   # moons
      - {prefab: [orange, blue], at: [100, 340], arc: {radius: 42}, count: 4}
      - {prefab: bumper, at: [440, 710]}
      - {prefab: blue, at: [440, 710], arc: {radius: 42}, count: 4}

  comet:   # A wormhole under its head leads back to its tail.
    motif: Comet
    place:
      - {prefab: wormhole, at: [300, 750]}   # wormhole
      - {prefab: outlet, at: [350, 270]}
      - {prefab: orange, at: [164, 636]}   # head
      - {prefab: [orange, blue], at: [164, 636], arc: {radius: 40}, count: 6}
      - {prefab: [blue, blue, orange], at: [164, 636], arc: {radius: 92, from: 30, to: 240}, count: 12}
      - {prefab: [blue, orange, blue], at: [137, 530], to: [290, 320], count: 9}   # tail
      - {prefab: [blue, orange, blue], at: [271, 664], to: [490, 520], count: 9}
      - {prefab: [blue, orange], at: [236, 566], to: [470, 330], count: 11}
      - {prefab: blue, at: [196, 540], to: [350, 360], count: 8}
      - {prefab: blue, at: [266, 610], to: [440, 460], count: 7}
      - {prefab: [blue, orange], at: [90, 370], arc: {radius: 26}, count: 4}   # sparks
      - {prefab: blue, at: [440, 690], arc: {radius: 26}, count: 4}

  saucer:   # It hovers to and fro over its beam.
    motif: Saucer
    tables:
      drives:
        rows:
          saucer: {box: [0, 250, 540, 540], swing: [34, 0], seconds: 6}
    place:
      - {prefab: bumper, at: [270, 366]}   # pilot
      - {prefab: [blue, orange], at: [270, 384], arc: {radius: 84, from: 270, to: 180}, count: 5, mirror: x}   # dome
      - {prefab: blue, at: [270, 416]}   # disc
      - {prefab: blue, at: [232, 659], arc: {radius: 246, from: 271.2, to: 232}, count: 6, mirror: x}
      - {prefab: [blue, orange, blue], at: [252, 251], arc: {radius: 275, from: 121.8, to: 93.2}, count: 5, mirror: x}
      - {prefab: blue, at: [270, 525]}
      - {prefab: orange, at: [162, 468], to: [378, 468], count: 5}   # lights
      - {prefab: [blue, orange], at: [214, 566], to: [130, 764], count: 7, mirror: x}   # beam
      - {prefab: [orange, blue], at: [270, 660], arc: {radius: 34, from: -90, to: 270}, count: 6}   # its catch
      - {prefab: blue, at: [206, 764], to: [334, 764], count: 4}

  robot:   # Its hands are paddles.
    motif: Robot
    greens: 3
    place:
      - {prefab: paddle, at: [84, 640], mirror: x}   # hands
      - {prefab: orange, at: [270, 270]}   # aerial
      - {prefab: blue, at: [270, 300]}
      - {prefab: [blue, orange, blue], at: [270, 330], to: [180, 330], count: 4, mirror: x}   # head
      - {prefab: blue, at: [180, 362], to: [180, 460], count: 4, mirror: x}
      - {prefab: blue, at: [210, 460], to: [270, 460], count: 3, mirror: x}
      - {prefab: orange, at: [148, 395], mirror: x}
      - {prefab: bumper, at: [230, 382], mirror: x}   # eyes
      - {prefab: orange, at: [254, 428], to: [286, 428], count: 2}
      - {prefab: [blue, blue, orange], at: [270, 510], to: [170, 510], count: 4, mirror: x}   # body
      - {prefab: [blue, orange, blue], at: [170, 542], to: [170, 670], count: 5, mirror: x}
      - {prefab: blue, at: [203, 670], to: [270, 670], count: 3, mirror: x}
      - {prefab: orange, at: [270, 590], arc: {radius: 34}, count: 4}   # dials
      - {prefab: [blue, orange], at: [138, 516], to: [84, 560], count: 3, mirror: x}   # arms
      - {prefab: blue, at: [220, 702], to: [220, 762], count: 3, mirror: x}   # legs
      - {prefab: blue, at: [188, 762], mirror: x}

  telescope:   # What falls by the tripod comes back among the stars.
    motif: Telescope
    tables:
      drives:
        rows:
          star: {at: [110, 330], radius: 50, turn: 40}
    place:
      - {prefab: wormhole, at: [440, 700]}   # wormhole
      - {prefab: outlet, at: [220, 280]}
      - {prefab: orange, at: [110, 330]}   # star
      - {prefab: [orange, blue], at: [110, 330], arc: {radius: 36}, count: 6}
      - {prefab: blue, at: [130, 520], to: [400, 330], count: 11}   # tube
      - {prefab: blue, at: [166, 580], to: [462, 432], count: 11}
      - {prefab: orange, at: [416, 356], to: [446, 406], count: 3}
      - {prefab: blue, at: [148, 550]}
      - {prefab: orange, at: [300, 444], to: [356, 410], count: 3}
      - {prefab: blue, at: [118, 568], to: [62, 600], count: 3}   # eyepiece
      - {prefab: bumper, at: [282, 568]}   # mount
      - {prefab: [blue, blue, orange, blue, blue, blue, blue], at: [258, 604], to: [160, 764], count: 7}   # tripod
      - {prefab: blue, at: [282, 642], to: [282, 764], count: 5}
      - {prefab: [blue, blue, orange, blue, blue, blue, blue], at: [306, 604], to: [380, 764], count: 7}

  satellite:   # Two wide panels, and a paddle beneath.
    motif: Satellite
    place:
      - {prefab: paddle, at: [270, 690]}   # rotor
      - {prefab: [blue, orange], at: [270, 290], arc: {radius: 92, from: 90, to: 160}, count: 5, mirror: x}   # dish
      - {prefab: orange, at: [270, 300]}
      - {prefab: blue, at: [270, 340]}
      - {prefab: blue, at: [270, 430], to: [222, 446], count: 2, mirror: x}   # body
      - {prefab: blue, at: [222, 480], to: [222, 580], count: 4, mirror: x}
      - {prefab: blue, at: [270, 596]}
      - {prefab: orange, at: [270, 478], to: [270, 548], count: 3}
      - {prefab: blue, at: [190, 514], mirror: x}   # booms
      - {prefab: [blue, orange, blue], at: [56, 440], to: [158, 440], count: 4, mirror: x}   # panels
      - {prefab: blue, at: [158, 478], to: [158, 590], count: 4, mirror: x}
      - {prefab: blue, at: [124, 590], to: [56, 590], count: 3, mirror: x}
      - {prefab: blue, at: [56, 552], to: [56, 478], count: 3, mirror: x}
      - {prefab: orange, at: [107, 478], to: [107, 552], count: 3, mirror: x}
      - {prefab: [blue, orange, blue],
         at: [270, 560], arc: {radius: 200, from: 106, to: 142}, count: 5, mirror: x}   # signals

  alien:   # Its feelers wave, and its mouth is a wormhole.
    motif: Alien
    greens: 3
    tables:
      drives:
        rows:
          feelers: {box: [110, 250, 430, 366], swing: [24, 0], seconds: 3}
    place:
      - {prefab: wormhole, at: [270, 664]}   # mouth
      - {prefab: outlet, at: [68, 376]}
      - {prefab: [blue, blue, orange], at: [186, 358], to: [140, 290], count: 3, mirror: x}   # feelers
      - {prefab: blue, at: [270, 388]}   # head
      - {prefab: [blue, blue, orange, blue],
         at: [245, 529], arc: {radius: 143, from: 267.9, to: 171}, count: 9, mirror: x}
      - {prefab: blue, at: [386, 503], arc: {radius: 286, from: 163.8, to: 120.2}, count: 8, mirror: x}
      - {prefab: blue, at: [270, 764]}
      - {prefab: bumper, at: [196, 540], mirror: x}   # eyes
      - {prefab: [blue, blue, blue, blue, orange, blue, orange, blue],
         at: [196, 540], arc: {radius: 50}, count: 8, mirror: x}
      - {prefab: orange, at: [236, 440], to: [304, 440], count: 3}   # brow
      - {prefab: [blue, orange], at: [78, 500], to: [46, 456], count: 3, mirror: x}   # ears

  orrery:   # Three orbits, each at its own pace.
    motif: Orrery
    tables:
      drives:
        rows:
          inner: {at: [270, 520], radius: 80, turn: 36}
          middle: {at: [270, 520], radius: 160, turn: -20}
          outer: {at: [270, 520], radius: 230, turn: 11}
    place:
      - {prefab: bumper, at: [270, 520]}   # sun
      - {prefab: [orange, blue], at: [270, 520], arc: {radius: 56}, count: 8}
      - {prefab: [blue, blue, orange], at: [270, 520], arc: {radius: 130, from: 0, to: 140}, count: 11}   # middle orbit
      - {prefab: [blue, blue, orange], at: [270, 520], arc: {radius: 130, from: 180, to: 320}, count: 11}
      - {prefab: bumper, at: [270, 312]}   # outer orbit
      - {prefab: bumper, at: [450, 624]}
      - {prefab: bumper, at: [90, 624]}
      - {prefab: [blue, blue, orange, blue], at: [270, 520], arc: {radius: 208, from: -68, to: 8}, count: 10}
      - {prefab: [blue, blue, orange, blue], at: [270, 520], arc: {radius: 208, from: 52, to: 128}, count: 10}
      - {prefab: [blue, blue, orange, blue], at: [270, 520], arc: {radius: 208, from: 172, to: 248}, count: 10}

  galaxy:   # Four arms wheel about a wormhole.
    motif: Galaxy
    tables:
      drives:
        rows:
          arms: {at: [270, 530], radius: 240, turn: -12}
    place:
      - {prefab: wormhole, at: [270, 530]}   # core
      - {prefab: outlet, at: [104, 300]}
      - {prefab: [blue, orange, blue], at: [234, 616], arc: {radius: 129, from: 318, to: 472}, count: 13}   # arms
      - {prefab: [orange, blue, blue, orange], at: [184, 494], arc: {radius: 129, from: 48, to: 202}, count: 13}
      - {prefab: [blue, orange, blue], at: [306, 444], arc: {radius: 129, from: 138, to: 292}, count: 13}
      - {prefab: [orange, blue, blue, orange], at: [356, 566], arc: {radius: 129, from: 228, to: 382}, count: 13}
      - {prefab: blue, at: [270, 530], arc: {radius: 214, from: 66, to: 426}, count: 4}   # stray stars
      - {prefab: bumper, at: [456, 296]}   # corners
      - {prefab: bumper, at: [64, 770], mirror: x}
