# The Lake: ten figures of pegs, easiest first. Arcs run clockwise from the right: 90 is the bottom, 270 the top.
levels:
  rainbow:   # One band of orange, just under the top.
    motif: Rainbow
    place:
      - {prefab: blue, at: [270, 540], arc: {radius: 210, from: 180, to: 360}, count: 17}   # bands
      - {prefab: orange, at: [270, 540], arc: {radius: 168, from: 212, to: 328}, count: 9}
      - {prefab: blue, at: [270, 540], arc: {radius: 168, from: 180, to: 196}, count: 2}
      - {prefab: blue, at: [270, 540], arc: {radius: 168, from: 0, to: -16}, count: 2}
      - {prefab: blue, at: [270, 540], arc: {radius: 126, from: 180, to: 360}, count: 11}
      - {prefab: blue, at: [112, 630], arc: {radius: 48, from: 180, to: 360}, count: 5}   # clouds
      - {prefab: blue, at: [428, 630], arc: {radius: 48, from: 0, to: -180}, count: 5}
      - {prefab: blue, at: [64, 670], to: [160, 670], count: 4}
      - {prefab: blue, at: [476, 670], to: [380, 670], count: 4}

  heart:   # A small heart inside a large one.
    motif: Heart
    place:
      - {prefab: [blue, blue, blue, orange],
         at: [172, 410], arc: {radius: 108, from: 150, to: 314}, count: 10}   # lobes
      - {prefab: [blue, blue, blue, orange], at: [368, 410], arc: {radius: 108, from: 30, to: -134}, count: 10}
      - {prefab: blue, at: [270, 362]}
      - {prefab: blue, at: [99, 494], to: [247, 692], count: 8}   # sides
      - {prefab: blue, at: [441, 494], to: [293, 692], count: 8}
      - {prefab: blue, at: [270, 720]}
      - {prefab: orange, at: [230, 480], arc: {radius: 42, from: 172, to: 300}, count: 4}   # inner heart
      - {prefab: orange, at: [310, 480], arc: {radius: 42, from: 8, to: -120}, count: 4}
      - {prefab: blue, at: [208, 522], to: [238, 558], count: 2}
      - {prefab: blue, at: [332, 522], to: [302, 558], count: 2}
      - {prefab: orange, at: [270, 590]}
      - {prefab: blue, at: [270, 474]}

  flower:   # The petals guard the middle.
    motif: Flower
    place:
      - {prefab: orange, at: [270, 440], arc: {radius: 36, from: 30, to: 390}, count: 6}   # middle
      - {prefab: blue, at: [270, 440]}
      - {prefab: [blue, blue, blue, orange],
         at: [270, 322], arc: {radius: 52, from: -198, to: 18}, count: 7}   # petals
      - {prefab: [blue, blue, blue, orange], at: [382, 404], arc: {radius: 52, from: -126, to: 90}, count: 7}
      - {prefab: [blue, blue, blue, orange], at: [339, 535], arc: {radius: 52, from: -54, to: 162}, count: 7}
      - {prefab: [blue, blue, blue, orange], at: [201, 535], arc: {radius: 52, from: 18, to: 234}, count: 7}
      - {prefab: [blue, blue, blue, orange], at: [158, 404], arc: {radius: 52, from: 90, to: 306}, count: 7}
      - {prefab: blue, at: [318, 374]}
      - {prefab: blue, at: [348, 465]}
      - {prefab: blue, at: [270, 522]}
      - {prefab: blue, at: [192, 465]}
      - {prefab: blue, at: [222, 374]}
      - {prefab: blue, at: [270, 602], to: [270, 770], count: 6}   # stem
      - {prefab: blue, at: [140, 770], arc: {radius: 104, from: 268, to: 346}, count: 5}   # leaves
      - {prefab: blue, at: [400, 770], arc: {radius: 104, from: -88, to: -166}, count: 5}
      - {prefab: [blue, orange, blue], at: [238, 666], arc: {radius: 104, from: 108, to: 160}, count: 4}
      - {prefab: [blue, orange, blue], at: [302, 666], arc: {radius: 104, from: 72, to: 20}, count: 4}

  sailboat:   # Slopes carry the ball out to the sides.
    motif: Sailboat
    place:
      - {prefab: blue, at: [270, 270], to: [270, 600], count: 11}   # mast
      - {prefab: orange, at: [302, 272], to: [332, 284], count: 2}   # pennant
      - {prefab: [blue, orange], at: [304, 340], to: [450, 570], count: 9}   # mainsail
      - {prefab: blue, at: [310, 570], to: [415, 570], count: 4}
      - {prefab: [blue, orange], at: [232, 380], to: [110, 570], count: 7}   # jib
      - {prefab: blue, at: [148, 570], to: [228, 570], count: 3}
      - {prefab: blue, at: [80, 640], to: [460, 640], count: 12}   # hull
      - {prefab: blue, at: [102, 670], to: [128, 698], count: 2}
      - {prefab: blue, at: [438, 670], to: [412, 698], count: 2}
      - {prefab: orange, at: [158, 722], to: [382, 722], count: 7}

  fish:   # The eye is a bumper, and the tail is out of the way.
    motif: Fish
    place:
      - {prefab: blue, at: [222, 585], arc: {radius: 200, from: 212, to: 328}, count: 13}   # back
      - {prefab: blue, at: [222, 425], arc: {radius: 200, from: 32, to: 148}, count: 13}   # belly
      - {prefab: bumper, at: [122, 484]}   # eye
      - {prefab: orange, at: [110, 505], arc: {radius: 90, from: -40, to: 40}, count: 5}   # scales
      - {prefab: orange, at: [175, 505], arc: {radius: 90, from: -30, to: 30}, count: 4}
      - {prefab: orange, at: [245, 505], arc: {radius: 80, from: -24, to: 24}, count: 3}
      - {prefab: blue, at: [412, 505]}   # tail
      - {prefab: blue, at: [432, 468], to: [462, 430], count: 2}
      - {prefab: blue, at: [432, 542], to: [462, 580], count: 2}
      - {prefab: orange, at: [484, 400], to: [484, 610], count: 5}
      - {prefab: blue, at: [200, 352], to: [270, 306], count: 3}   # fins
      - {prefab: blue, at: [280, 336], to: [288, 366], count: 2}
      - {prefab: blue, at: [210, 656], to: [276, 700], count: 3}
      - {prefab: blue, at: [284, 670], to: [290, 642], count: 2}
      - {prefab: blue, at: [62, 390], to: [96, 290], count: 3}   # bubbles

  butterfly:   # Four wings, each to be opened on its own.
    motif: Butterfly
    place:
      - {prefab: bumper, at: [270, 400]}   # head
      - {prefab: blue, at: [270, 444], to: [270, 668], count: 8}   # body
      - {prefab: [blue, blue, orange], at: [254, 358], to: [222, 296], count: 3}   # feelers
      - {prefab: [blue, blue, orange], at: [286, 358], to: [318, 296], count: 3}
      - {prefab: [blue, blue, blue, blue, orange],
         at: [142, 436], arc: {radius: 92, from: 18, to: 378}, count: 18}   # upper wings
      - {prefab: [blue, blue, blue, blue, orange],
         at: [398, 436], arc: {radius: 92, from: 162, to: -198}, count: 18}
      - {prefab: orange, at: [142, 436], arc: {radius: 28, from: 45, to: 405}, count: 4}
      - {prefab: orange, at: [398, 436], arc: {radius: 28, from: 135, to: -225}, count: 4}
      - {prefab: [blue, blue, blue, blue, blue, orange],
         at: [172, 626], arc: {radius: 64}, count: 12}   # lower wings
      - {prefab: [blue, blue, blue, blue, blue, orange],
         at: [368, 626], arc: {radius: 64, from: 180, to: -180}, count: 12}
      - {prefab: orange, at: [172, 626], to: [368, 626], count: 2}

  snail:   # A spiral to be peeled from the outside.
    motif: Snail
    place:
      - {prefab: [blue, blue, orange], at: [320, 520], arc: {radius: 170, from: 100, to: 360}, count: 24}   # shell
      - {prefab: [blue, orange], at: [355, 520], arc: {radius: 135, from: 14, to: 180}, count: 13}
      - {prefab: blue, at: [310, 520], arc: {radius: 90, from: 200, to: 360}, count: 9}
      - {prefab: orange, at: [348, 520], arc: {radius: 52, from: 36, to: 144}, count: 4}
      - {prefab: bumper, at: [322, 508]}
      - {prefab: [blue, blue, orange], at: [110, 740], to: [490, 740], count: 12}   # foot
      - {prefab: blue, at: [80, 724], to: [54, 622], count: 4}   # neck
      - {prefab: blue, at: [86, 612], arc: {radius: 34, from: 230, to: 370}, count: 4}   # head
      - {prefab: blue, at: [130, 652], to: [220, 700], count: 4}
      - {prefab: [blue, blue, orange], at: [60, 550], to: [48, 486], count: 3}   # feelers
      - {prefab: [blue, blue, orange], at: [98, 546], to: [108, 482], count: 3}

  crown:   # Bumpers tip the points, and the jewels lie deep.
    motif: Crown
    greens: 1
    place:
      - {prefab: bumper, at: [270, 300]}   # tips
      - {prefab: bumper, at: [70, 370], to: [470, 370], count: 2}
      - {prefab: [blue, orange], at: [252, 342], to: [190, 498], count: 6}   # points
      - {prefab: [blue, orange], at: [288, 342], to: [350, 498], count: 6}
      - {prefab: [blue, orange], at: [102, 406], to: [162, 474], count: 4}
      - {prefab: [blue, orange], at: [438, 406], to: [378, 474], count: 4}
      - {prefab: blue, at: [68, 418], to: [100, 626], count: 7}
      - {prefab: blue, at: [472, 418], to: [440, 626], count: 7}
      - {prefab: orange, at: [270, 540], arc: {radius: 34}, count: 4}   # jewels
      - {prefab: orange, at: [170, 590], to: [370, 590], count: 2}
      - {prefab: blue, at: [104, 662], to: [436, 662], count: 11}   # band
      - {prefab: orange, at: [120, 706], to: [420, 706], count: 8}
      - {prefab: blue, at: [104, 750], to: [436, 750], count: 11}

  owl:   # Its eyes throw the ball about.
    motif: Owl
    place:
      - {prefab: bumper, at: [196, 420], to: [344, 420], count: 2}   # eyes
      - {prefab: [blue, orange], at: [196, 420], arc: {radius: 58}, count: 12}
      - {prefab: [blue, orange], at: [344, 420], arc: {radius: 58, from: 180, to: -180}, count: 12}
      - {prefab: [orange, blue, blue, blue], at: [100, 280], to: [190, 312], count: 4}   # ears
      - {prefab: [orange, blue, blue, blue], at: [440, 280], to: [350, 312], count: 4}
      - {prefab: blue, at: [230, 318], to: [310, 318], count: 3}
      - {prefab: blue, at: [98, 318], to: [92, 458], count: 5}   # cheeks
      - {prefab: blue, at: [442, 318], to: [448, 458], count: 5}
      - {prefab: orange, at: [270, 484], to: [270, 514], count: 2}   # beak
      - {prefab: blue, at: [280, 520], arc: {radius: 190, from: 114, to: 188}, count: 8}   # wings
      - {prefab: blue, at: [260, 520], arc: {radius: 190, from: 66, to: -8}, count: 8}
      - {prefab: orange, at: [270, 500], arc: {radius: 84, from: 50, to: 130}, count: 4}   # breast
      - {prefab: orange, at: [270, 570], arc: {radius: 72, from: 58, to: 122}, count: 3}
      - {prefab: blue, at: [70, 764], to: [470, 764], count: 12}   # branch
      - {prefab: orange, at: [234, 726], to: [306, 726], count: 2}   # feet

  firework:   # Rays from a guarded core, with sparks out to the posts.
    motif: Firework
    greens: 1
    place:
      - {prefab: bumper, at: [270, 520]}   # core
      - {prefab: orange, at: [270, 520], arc: {radius: 58}, count: 8}
      - {prefab: blue, at: [270, 520], arc: {radius: 104}, count: 16}   # rays
      - {prefab: blue, at: [270, 520], arc: {radius: 138}, count: 16}
      - {prefab: [blue, orange], at: [270, 520], arc: {radius: 172}, count: 16}
      - {prefab: blue, at: [270, 520], arc: {radius: 204}, count: 8}
      - {prefab: orange, at: [270, 520], arc: {radius: 232}, count: 8}   # sparks
      - {prefab: bumper, at: [64, 300], to: [476, 300], count: 2}   # corners
      - {prefab: bumper, at: [64, 750], to: [476, 750], count: 2}
      - {prefab: orange, at: [140, 770], to: [400, 770], count: 2}   # embers
