# The levels of Sunny Orchard.
levels:
  first_orange:
    targets: {orange: 1}
    variety: 3
    par: [13, 18]
  a_pear:
    targets: {pear: 1}
    variety: 3
    par: [34, 45]
  two_pears:
    targets: {pear: 2}
    par: [22, 30]
  fruit_bowl:
    targets: {peach: 1}
    variety: 3
    par: [35, 46]
    place:
      - {prefab: [apple, lime, orange, strawberry], at: [115, 800], to: [425, 800], count: 4}
  punch_bowl:
    targets: {peach: 1}
    par: [22, 30]
    entities: {jar: {at: [270, 470], container: {width: 420, height: 380, corner: 190}}}
  tall_glass:
    targets: {peach: 1}
    variety: 3
    par: [67, 87]
    entities: {jar: {at: [270, 350], container: {width: 280, height: 500}}}
  market_stall:
    targets: {peach: 1, orange: 5}
    variety: 3
    par: [62, 80]
    entities: {jar: {at: [270, 410], container: {width: 420, height: 440}}}
    place:
      - {prefab: shelf, at: [125, 640], mirror: x}
      - {prefab: [apple, lime], at: [120, 594], to: [420, 594], count: 2}
  dragon:
    targets: {dragon_fruit: 1}
    par: [60, 79]
  buried_grapes:
    targets: {honeydew: 1}
    variety: 5
    par: [37, 49]
    place:
      - {prefab: [grape, strawberry], at: [100, 822], to: [440, 822], count: 6}
      - {prefab: [peach, pear], at: [170, 720], to: [370, 720], count: 2}
  pinball:
    targets: {dragon_fruit: 1}
    par: [78, 101]
    place:
      - {prefab: peg, at: [170, 480], to: [370, 480], count: 2}
  picnic:
    targets: {dragon_fruit: 1, pear: 5}
    par: [63, 81]
    entities: {jar: {at: [270, 410], container: {width: 380, height: 440}}}
  tray:
    targets: {dragon_fruit: 1}
    par: [72, 94]
    entities: {jar: {at: [270, 560], container: {width: 440, height: 290}}}
  chimney:
    targets: {dragon_fruit: 1}
    par: [59, 77]
    entities: {jar: {at: [270, 320], container: {width: 290, height: 530}}}
  honeydew:
    targets: {honeydew: 1}
    variety: 5
    par: [95, 122]
    entities: {jar: {at: [270, 380], container: {width: 410, height: 470}}}
  two_dragons:
    targets: {dragon_fruit: 2}
    par: [113, 146]
    entities: {jar: {at: [270, 340], container: {width: 380, height: 510}}}
  fruit_salad:
    targets: {honeydew: 1, peach: 5, pear: 9}
    par: [147, 189]
    entities: {jar: {at: [270, 330], container: {width: 390, height: 520}}}
  low_ceiling:
    targets: {honeydew: 1}
    par: [86, 111]
    entities: {jar: {at: [270, 470], container: {width: 450, height: 380}}}
    place:
      - {prefab: dragon_fruit, at: [123, 772]}
      - {prefab: peach, at: [266, 785]}
  lodger:
    targets: {honeydew: 1}
    variety: 5
    par: [48, 63]
    entities: {jar: {at: [270, 330], container: {width: 450, height: 520}}}
    place:
      - {prefab: watermelon, at: [159, 736]}
      - {prefab: dragon_fruit, at: [416, 772]}
      - {prefab: peach, at: [322, 660]}
      - {prefab: pear, at: [441, 642]}
  watermelon:
    targets: {watermelon: 1}
    variety: 5
    par: [21, 28]
    entities: {jar: {at: [270, 320], container: {width: 370, height: 530}}}
    place:
      - {prefab: honeydew, at: [361, 756]}
      - {prefab: dragon_fruit, at: [163, 772]}
      - {prefab: peach, at: [150, 630]}
  grand_harvest:
    targets: {watermelon: 1, dragon_fruit: 2, peach: 3}
    variety: 5
    par: [88, 114]
    entities: {jar: {at: [270, 320], container: {width: 450, height: 530}}}
    place:
      - {prefab: honeydew, at: [139, 756]}
      - {prefab: peach, at: [298, 785]}
      - {prefab: pear, at: [418, 796]}
