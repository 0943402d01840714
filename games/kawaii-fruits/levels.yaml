# Thirty levels. The box's floor is always at y = 850, so its rim is at 850 less its height.
# `par` comes from the smart bot's drops: see docs/games.md.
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
  tall_glass:
    targets: {peach: 1}
    variety: 3
    par: [67, 87]
    entities: {jar: {at: [270, 350], container: {width: 280, height: 500}}}
  dragon:
    targets: {dragon_fruit: 1}
    par: [60, 79]
  warm_up:
    targets: {baseball: 2}
    variety: 3
    par: [20, 27]
  kick_off:
    targets: {football: 1, tennis_ball: 4}
    variety: 2
    par: [41, 53]
    entities: {jar: {at: [270, 430], container: {width: 380, height: 420}}}
  pinball:
    targets: {dragon_fruit: 1}
    par: [78, 101]
    place:
      - {prefab: peg, at: [170, 480], to: [370, 480], count: 2}
  picnic:
    targets: {dragon_fruit: 1, pear: 5}
    par: [63, 81]
    entities: {jar: {at: [270, 410], container: {width: 380, height: 440}}}
  first_snow:
    targets: {snowman: 1, gingerbread: 3}
    variety: 3
    par: [25, 34]
    entities: {jar: {at: [270, 410], container: {width: 380, height: 440}}}
  tray:
    targets: {dragon_fruit: 1}
    par: [72, 94]
    entities: {jar: {at: [270, 560], container: {width: 440, height: 290}}}
  slam_dunk:
    targets: {basketball: 1}
    variety: 3
    par: [55, 72]
    entities: {jar: {at: [270, 430], container: {width: 340, height: 420}}}
  buried_grapes:
    targets: {honeydew: 1}
    variety: 5
    par: [37, 49]
    place:
      - {prefab: [grape, strawberry], at: [100, 822], to: [440, 822], count: 6}
      - {prefab: [peach, pear], at: [170, 720], to: [370, 720], count: 2}
  treetop:
    targets: {star_bauble: 1}
    variety: 3
    par: [41, 53]
    entities: {jar: {at: [270, 420], container: {width: 330, height: 430}}}
    place:
      - {prefab: [bell, berry], at: [150, 815], to: [390, 815], count: 3}
  chimney:
    targets: {dragon_fruit: 1}
    par: [58, 76]
    entities: {jar: {at: [270, 350], container: {width: 240, height: 500}}}
  honeydew:
    targets: {honeydew: 1}
    variety: 5
    par: [95, 122]
    entities: {jar: {at: [270, 380], container: {width: 410, height: 470}}}
  goalposts:
    targets: {basketball: 1, football: 3}
    variety: 3
    par: [70, 91]
    entities: {jar: {at: [270, 410], container: {width: 400, height: 440}}}
    place:
      - {prefab: peg, at: [170, 470], to: [370, 470], count: 2}
  fruit_salad:
    targets: {honeydew: 1, peach: 5, pear: 9}
    par: [123, 158]
    entities: {jar: {at: [270, 390], container: {width: 390, height: 460}}}
  beach_day:
    targets: {beach_ball: 1}
    par: [72, 94]
    entities: {jar: {at: [270, 360], container: {width: 430, height: 490}}}
  two_dragons:
    targets: {dragon_fruit: 2}
    par: [108, 139]
    entities: {jar: {at: [270, 450], container: {width: 330, height: 400}}}
  snow_globe:
    targets: {snow_globe: 1}
    par: [64, 83]
    entities: {jar: {at: [270, 400], container: {width: 390, height: 450}}}
  lodger:
    targets: {honeydew: 1}
    par: [114, 147]
    entities: {jar: {at: [270, 390], container: {width: 400, height: 460}}}
    place:
      - {prefab: watermelon, at: [184, 736]}
  locker:
    targets: {beach_ball: 1}
    variety: 3
    par: [76, 98]
    entities: {jar: {at: [270, 380], container: {width: 370, height: 470}}}
    place:
      - {prefab: [golf_ball, tennis_ball, ping_pong], at: [150, 800], to: [390, 800], count: 3}
  watermelon:
    targets: {watermelon: 1}
    variety: 5
    par: [163, 209]
    entities: {jar: {at: [270, 330], container: {width: 450, height: 520}}}
  mantelpiece:
    targets: {snow_globe: 1}
    par: [59, 77]
    entities: {jar: {at: [270, 485], container: {width: 450, height: 365}}}
  low_ceiling:
    targets: {honeydew: 1}
    par: [112, 144]
    entities: {jar: {at: [270, 515], container: {width: 430, height: 335}}}
  cup_final:
    targets: {beach_ball: 1, football: 5}
    variety: 3
    par: [98, 126]
    entities: {jar: {at: [270, 400], container: {width: 380, height: 450}}}
  silent_night:
    targets: {snow_globe: 1, snowman: 5}
    variety: 3
    par: [89, 115]
    entities: {jar: {at: [270, 400], container: {width: 380, height: 450}}}
    place:
      - {prefab: peg, at: [270, 440]}
  grand_harvest:
    targets: {watermelon: 1, dragon_fruit: 5}
    variety: 5
    par: [157, 202]
    entities: {jar: {at: [270, 340], container: {width: 430, height: 510}}}
