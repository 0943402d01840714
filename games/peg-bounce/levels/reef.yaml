# The Reef: blasts, and the first pegs that move. `drives` is explained in fixtures.yaml.
levels:
  starfish:   # Orange down the middle of each arm, where a blast reaches it.
    motif: Starfish
    greens: 3
    place:
      - {prefab: orange, at: [270, 530]}   # middle
      - {prefab: orange, at: [270, 482], to: [270, 410], count: 3}   # spines
      - {prefab: orange, at: [316, 515], to: [384, 493], count: 3, mirror: x}
      - {prefab: orange, at: [298, 569], to: [341, 627], count: 3, mirror: x}
      - {prefab: blue, at: [270, 300]}   # arms
      - {prefab: blue, at: [294, 358], to: [331, 446], count: 4, mirror: x}
      - {prefab: blue, at: [362, 449], to: [485, 460], count: 5, mirror: x}
      - {prefab: blue, at: [439, 501], to: [369, 562], count: 4, mirror: x}
      - {prefab: blue, at: [376, 593], to: [405, 716], count: 5, mirror: x}
      - {prefab: blue, at: [351, 683], to: [270, 634], count: 4, mirror: x}

  anchor:   # The flukes gather what the stock lets by.
    motif: Anchor
    place:
      - {prefab: [orange, blue], at: [270, 316], arc: {radius: 42, from: -90, to: 270}, count: 8}   # ring
      - {prefab: [orange, blue, blue], at: [170, 412], to: [270, 412], count: 4, mirror: x}   # stock
      - {prefab: blue, at: [270, 385]}   # shank
      - {prefab: [orange, blue, blue], at: [270, 449], to: [270, 737], count: 10}
      - {prefab: [orange, blue], at: [275, 569], arc: {radius: 193, from: 102, to: 172}, count: 8, mirror: x}   # arms
      - {prefab: blue, at: [76, 560], mirror: x}   # flukes
      - {prefab: blue, at: [46, 624], mirror: x}
      - {prefab: [orange, blue], at: [104, 568], to: [150, 612], count: 3, mirror: x}
      - {prefab: blue, at: [312, 500], arc: {radius: 48, from: 268, to: 455}, count: 6}   # rope
      - {prefab: blue, at: [237, 619], arc: {radius: 41, from: 263, to: 97}, count: 5}

  jellyfish:   # Its tentacles drift from side to side.
    motif: Jellyfish
    tables:
      drives:
        rows:
          tentacles: {box: [0, 540, 540, 800], swing: [36, 0], seconds: 5}
    place:
      - {prefab: [blue, blue, orange],
         at: [270, 470], arc: {radius: 170, from: 270, to: 180}, count: 9, mirror: x}   # bell
      - {prefab: blue, at: [116, 502], to: [270, 502], count: 6, mirror: x}   # rim
      - {prefab: bumper, at: [212, 412], mirror: x}   # eyes
      - {prefab: orange, at: [270, 416], arc: {radius: 46, from: 50, to: 130}, count: 3}   # smile
      - {prefab: orange, at: [270, 470], arc: {radius: 122, from: 246, to: 294}, count: 3}   # spots
      - {prefab: [blue, orange],
         at: [312, 643], arc: {radius: 194, from: 208, to: 158}, count: 6, mirror: x}   # tentacles
      - {prefab: [blue, blue, orange], at: [539, 660], arc: {radius: 331, from: 199, to: 163}, count: 7, mirror: x}

  crab:   # The claws rise and fall.
    motif: Crab
    tables:
      drives:
        rows:
          claws: {box: [0, 250, 540, 418], swing: [0, 18], seconds: 3}
    place:
      - {prefab: orange, at: [120, 350], arc: {radius: 54, from: -60, to: -330}, count: 8, mirror: x}   # claws
      - {prefab: blue, at: [116, 454], to: [140, 520], count: 3, mirror: x}   # arms
      - {prefab: blue, at: [270, 504]}   # shell
      - {prefab: blue, at: [255, 626], arc: {radius: 123, from: 261.6, to: 200}, count: 5, mirror: x}
      - {prefab: blue, at: [255, 549], arc: {radius: 120, from: 147, to: 99}, count: 4, mirror: x}
      - {prefab: blue, at: [270, 668]}
      - {prefab: bumper, at: [226, 446], mirror: x}   # eyes
      - {prefab: orange, at: [270, 550], arc: {radius: 62, from: 34, to: 146}, count: 5}   # smile
      - {prefab: blue, at: [108, 580], to: [76, 572], count: 2, mirror: x}   # legs
      - {prefab: blue, at: [50, 596], mirror: x}
      - {prefab: blue, at: [130, 636], to: [96, 654], count: 2, mirror: x}
      - {prefab: blue, at: [78, 704], mirror: x}
      - {prefab: blue, at: [180, 684], to: [156, 712], count: 2, mirror: x}
      - {prefab: blue, at: [152, 760], mirror: x}

  turtle:   # A hard shell over orange plates.
    motif: Turtle
    place:
      - {prefab: blue, at: [220, 560], arc: {radius: 166, from: 180, to: 360}, count: 17}   # shell
      - {prefab: blue, at: [54, 592], to: [386, 592], count: 11}
      - {prefab: orange, at: [220, 560], arc: {radius: 112, from: 200, to: 340}, count: 8}   # plates
      - {prefab: orange, at: [220, 560], arc: {radius: 54, from: 205, to: 335}, count: 4}
      - {prefab: blue, at: [452, 500], arc: {radius: 46, from: 170, to: 460}, count: 8}   # head
      - {prefab: orange, at: [456, 496]}
      - {prefab: blue, at: [416, 578]}
      - {prefab: [blue, orange], at: [96, 626], to: [90, 690], count: 3}   # legs
      - {prefab: blue, at: [122, 706], to: [156, 690], count: 2}
      - {prefab: blue, at: [156, 658], to: [156, 626], count: 2}
      - {prefab: [blue, orange], at: [284, 626], to: [284, 690], count: 3}
      - {prefab: blue, at: [318, 706], to: [350, 690], count: 2}
      - {prefab: blue, at: [347, 658], to: [344, 626], count: 2}
      - {prefab: [blue, orange], at: [440, 400], to: [476, 296], count: 3}   # bubbles

  whale:   # The spout bobs over its back.
    motif: Whale
    tables:
      drives:
        rows:
          spout: {box: [0, 250, 330, 420], swing: [0, 22], seconds: 3.5}
    place:
      - {prefab: blue, at: [190, 408], to: [190, 344], count: 3}   # spout
      - {prefab: [blue, orange], at: [140, 330], arc: {radius: 46, from: -20, to: -170}, count: 5}
      - {prefab: [orange, blue], at: [240, 330], arc: {radius: 46, from: 237.5, to: 350}, count: 4}
      - {prefab: [blue, blue, orange], at: [192, 606], arc: {radius: 145, from: 175, to: 338}, count: 14}   # back
      - {prefab: blue, at: [380, 532], arc: {radius: 58, from: 127.7, to: -34}, count: 6}
      - {prefab: [blue, orange, blue], at: [207, 574], arc: {radius: 165, from: 153.2, to: 78}, count: 8}   # belly
      - {prefab: blue, at: [262, 528], arc: {radius: 209, from: 87.5, to: -6}, count: 12}
      - {prefab: [blue, orange], at: [454, 418], arc: {radius: 86, from: 132.3, to: 181}, count: 3}   # tail
      - {prefab: [orange, blue], at: [393, 427], to: [444, 450], count: 3}
      - {prefab: [orange, blue], at: [470, 423], to: [496, 396], count: 2}
      - {prefab: blue, at: [392, 429], arc: {radius: 109, from: 357.5, to: 388.5}, count: 3}
      - {prefab: bumper, at: [150, 572]}   # eye
      - {prefab: orange, at: [153, 529], arc: {radius: 127, from: 123, to: 53}, count: 6}   # mouth

  scallop:   # Ribs lead the ball down to the pearl.
    motif: Scallop
    greens: 2
    place:
      - {prefab: bumper, at: [270, 690]}   # pearl
      - {prefab: [blue, blue, orange],
         at: [270, 360], arc: {radius: 74, from: -20, to: -90}, count: 4, mirror: x}   # lip
      - {prefab: [blue, blue, orange], at: [129, 425], arc: {radius: 66, from: -48, to: -188}, count: 6, mirror: x}
      - {prefab: [blue, blue, orange], at: [91, 539], arc: {radius: 52, from: -76, to: -216}, count: 5, mirror: x}
      - {prefab: blue, at: [206, 378], to: [246, 620], count: 9, mirror: x}   # ribs
      - {prefab: blue, at: [132, 525], to: [212, 636], count: 5, mirror: x}
      - {prefab: blue, at: [62, 594], to: [214, 714], count: 7, mirror: x}
      - {prefab: orange, at: [270, 400], to: [270, 500], count: 3}
      - {prefab: orange, at: [150, 440], to: [190, 520], count: 3, mirror: x}
      - {prefab: [blue, orange], at: [190, 756], to: [270, 756], count: 3, mirror: x}   # hinge

  submarine:   # The screw at its stern bats the ball about.
    motif: Submarine
    place:
      - {prefab: paddle, at: [84, 580]}   # screw
      - {prefab: bumper, at: [230, 580]}   # portholes
      - {prefab: bumper, at: [310, 580]}
      - {prefab: bumper, at: [390, 580]}
      - {prefab: [blue, blue, orange], at: [230, 496], to: [400, 496], count: 6}   # hull
      - {prefab: [orange, blue, blue], at: [400, 580], arc: {radius: 84, from: -67.5, to: 90}, count: 8}
      - {prefab: [blue, orange, blue], at: [366, 664], to: [230, 664], count: 5}
      - {prefab: blue, at: [230, 580], arc: {radius: 84, from: 112.5, to: 247.5}, count: 7}
      - {prefab: [blue, orange], at: [262, 464], to: [270, 404], count: 3}   # tower
      - {prefab: [orange, blue], at: [299, 404], to: [356, 404], count: 3}
      - {prefab: [orange, blue], at: [360, 434], to: [364, 464], count: 2}
      - {prefab: [blue, orange], at: [312, 372], to: [312, 300], count: 3}   # periscope
      - {prefab: [orange, blue], at: [344, 300], to: [376, 300], count: 2}
      - {prefab: [orange, blue], at: [170, 490], to: [140, 446], count: 2}   # fins
      - {prefab: [orange, blue], at: [170, 670], to: [140, 714], count: 2}
      - {prefab: [blue, orange], at: [76, 470], to: [110, 320], count: 4}   # bubbles

  helm:   # The whole wheel turns.
    motif: Helm
    tables:
      drives:
        rows:
          wheel: {at: [270, 520], radius: 230, turn: 14}
    place:
      - {prefab: bumper, at: [270, 520]}   # hub
      - {prefab: [orange, blue, blue], at: [270, 520], arc: {radius: 142}, count: 24}   # rim
      - {prefab: [orange, blue], at: [270, 520], arc: {radius: 70}, count: 8}   # spokes
      - {prefab: blue, at: [270, 520], arc: {radius: 106}, count: 8}
      - {prefab: blue, at: [270, 520], arc: {radius: 178}, count: 8}   # handles
      - {prefab: [blue, orange], at: [270, 520], arc: {radius: 212}, count: 8}

  octopus:   # Its arms sway under a heavy head.
    motif: Octopus
    greens: 3
    tables:
      drives:
        rows:
          arms: {box: [0, 520, 540, 800], swing: [16, 0], seconds: 4}
    place:
      - {prefab: [blue, blue, orange],
         at: [270, 390], arc: {radius: 116, from: 270, to: 122}, count: 10, mirror: x}   # head
      - {prefab: bumper, at: [226, 386], mirror: x}   # eyes
      - {prefab: orange, at: [270, 410], arc: {radius: 48, from: 50, to: 130}, count: 3}   # mouth
      - {prefab: [blue, blue, orange],
         at: [147, 410], arc: {radius: 87, from: 75, to: 193}, count: 7, mirror: x}   # upper arms
      - {prefab: [blue, blue, orange],
         at: [110, 510], arc: {radius: 88, from: 13, to: 128}, count: 7, mirror: x}   # lower arms
      - {prefab: blue, at: [82, 564], arc: {radius: 140, from: 357, to: 447}, count: 8, mirror: x}
      - {prefab: blue, at: [254, 528], mirror: x}
      - {prefab: blue, at: [-60, 578], arc: {radius: 318, from: 367.9, to: 396}, count: 6, mirror: x}
