# Thirty levels. The box's floor is always at y = 850, so its rim is at 850 less its height.
# `par` comes from the smart bot's drops: see docs/games.md.
levels:
  first_orange:
    targets: {orange: 1}
    variety: 3
    par: [14, 19]
  a_pear:
    targets: {pear: 1}
    variety: 3
    par: [27, 36]
  two_pears:
    targets: {pear: 2}
    par: [20, 27]
  fruit_bowl:
    targets: {peach: 1}
    variety: 3
    par: [54, 71]
    place:
      - {prefab: [apple, lime, orange, strawberry], at: [115, 800], to: [425, 800], count: 4}
  tall_glass:
    targets: {peach: 1}
    variety: 3
    par: [60, 78]
    entities: {jar: {at: [270, 350], container: {width: 280, height: 500}}}
  dragon:
    targets: {dragon_fruit: 1}
    par: [69, 89]
  warm_up:
    targets: {baseball: 2}
    variety: 3
    par: [20, 27]
  kick_off:
    targets: {football: 1, tennis_ball: 4}
    variety: 2
    par: [33, 44]
    entities: {jar: {at: [270, 430], container: {width: 380, height: 420}}}
  pinball:
    targets: {dragon_fruit: 1}
    par: [67, 87]
    place:
      - {prefab: peg, at: [170, 480], to: [370, 480], count: 2}
  picnic:
    targets: {dragon_fruit: 1, pear: 5}
    par: [66, 86]
    entities: {jar: {at: [270, 410], container: {width: 380, height: 440}}}
  first_snow:
    targets: {snowman: 1, gingerbread: 3}
    variety: 3
    par: [27, 36]
    entities: {jar: {at: [270, 410], container: {width: 380, height: 440}}}
  tray:
    targets: {dragon_fruit: 1}
    par: [67, 87]
    entities: {jar: {at: [270, 560], container: {width: 440, height: 290}}}
  slam_dunk:
    targets: {basketball: 1}
    variety: 3
    par: [40, 52]
    entities: {jar: {at: [270, 430], container: {width: 340, height: 420}}}
  buried_grapes:
    targets: {honeydew: 1}
    variety: 5
    par: [44, 57]
    place:
      - {prefab: [grape, strawberry], at: [100, 822], to: [440, 822], count: 6}
      - {prefab: [peach, pear], at: [170, 720], to: [370, 720], count: 2}
  treetop:
    targets: {star_bauble: 1}
    variety: 3
    par: [49, 64]
    entities: {jar: {at: [270, 420], container: {width: 330, height: 430}}}
    place:
      - {prefab: [bell, berry], at: [150, 815], to: [390, 815], count: 3}
  chimney:
    targets: {dragon_fruit: 1}
    par: [97, 125]
    entities: {jar: {at: [270, 350], container: {width: 240, height: 500}}}
  honeydew:
    targets: {honeydew: 1}
    variety: 5
    par: [84, 108]
    entities: {jar: {at: [270, 380], container: {width: 410, height: 470}}}
  goalposts:
    targets: {basketball: 1, football: 3}
    variety: 3
    par: [53, 69]
    entities: {jar: {at: [270, 410], container: {width: 400, height: 440}}}
    place:
      - {prefab: peg, at: [170, 470], to: [370, 470], count: 2}
  fruit_salad:
    targets: {honeydew: 1, peach: 5, pear: 9}
    par: [104, 134]
    entities: {jar: {at: [270, 390], container: {width: 390, height: 460}}}
  beach_day:
    targets: {beach_ball: 1}
    par: [60, 78]
    entities: {jar: {at: [270, 360], container: {width: 430, height: 490}}}
  two_dragons:
    targets: {dragon_fruit: 2}
    par: [107, 138]
    entities: {jar: {at: [270, 450], container: {width: 330, height: 400}}}
  snow_globe:
    targets: {snow_globe: 1}
    par: [41, 53]
    entities: {jar: {at: [270, 400], container: {width: 390, height: 450}}}
  lodger:
    targets: {honeydew: 1}
    par: [125, 160]
    entities: {jar: {at: [270, 390], container: {width: 400, height: 460}}}
    place:
      - {prefab: watermelon, at: [184, 736]}
  locker:
    targets: {beach_ball: 1}
    variety: 3
    par: [85, 109]
    entities: {jar: {at: [270, 380], container: {width: 370, height: 470}}}
    place:
      - {prefab: [golf_ball, tennis_ball, ping_pong], at: [150, 800], to: [390, 800], count: 3}
  watermelon:
    targets: {watermelon: 1}
    variety: 5
    par: [147, 188]
    entities: {jar: {at: [270, 330], container: {width: 450, height: 520}}}
  mantelpiece:
    targets: {snow_globe: 1}
    par: [44, 58]
    entities: {jar: {at: [270, 510], container: {width: 450, height: 340}}}
  low_ceiling:
    targets: {honeydew: 1}
    par: [108, 139]
    entities: {jar: {at: [270, 515], container: {width: 430, height: 335}}}
  cup_final:
    targets: {beach_ball: 1, football: 5}
    variety: 3
    par: [93, 120]
    entities: {jar: {at: [270, 400], container: {width: 380, height: 450}}}
  silent_night:
    targets: {snow_globe: 1, snowman: 5}
    variety: 3
    par: [88, 114]
    entities: {jar: {at: [270, 400], container: {width: 380, height: 450}}}
    place:
      - {prefab: peg, at: [270, 440]}
  grand_harvest:
    targets: {watermelon: 1, dragon_fruit: 5}
    variety: 5
    par: [157, 201]
    entities: {jar: {at: [270, 340], container: {width: 430, height: 510}}}
