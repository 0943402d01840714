# The levels of Milky Way.
levels:
  lift_off:
    targets: {neptune: 2}
    variety: 3
    par: [20, 27]
    entities: {jar: {at: [270, 370], container: {width: 320, height: 480, corner: 40}}}
  make_a_wish:
    targets: {saturn: 1}
    variety: 3
    par: [33, 44]
    entities: {jar: {at: [270, 410], container: {width: 400, height: 440}}}
    place:
      - {prefab: wish_star, at: [150, 520], to: [390, 520], count: 3}
  moonwalk:
    targets: {saturn: 1, earth: 5}
    variety: 3
    par: [20, 27]
    entities: {jar: {at: [270, 450], container: {width: 420, height: 400, corner: 110}}}
    floaty: true
    systems: {physics: &floaty {gravity: 620, top_rise: 330}}
    place:
      - {prefab: moon, at: [170, 740], to: [370, 740], count: 3}
  satellite:
    targets: {saturn: 2}
    par: [29, 38]
    entities: {jar: {at: [270, 370], container: {width: 420, height: 480}}}
    place:
      - {prefab: spinner, at: [270, 490]}
  crater:
    targets: {jupiter: 1}
    par: [21, 28]
    entities: {jar: {at: [270, 500], container: {width: 450, height: 350, corner: 215}}}
    place:
      - {prefab: [mars, earth, moon], at: [185, 760], to: [355, 760], count: 3}
  rocket:
    targets: {jupiter: 1}
    par: [22, 30]
    entities: {jar: {at: [270, 340], container: {width: 310, height: 510, corner: 60}}}
    place:
      - {prefab: wish_star, at: [210, 450]}
      - {prefab: wish_star, at: [330, 560]}
  asteroid_belt:
    targets: {saturn: 2, neptune: 5}
    variety: 3
    par: [47, 62]
    entities: {jar: {at: [270, 360], container: {width: 440, height: 490}}}
    place:
      - {prefab: peg, at: [155, 500], mirror: x}
      - {prefab: peg, at: [270, 440]}
      - {prefab: comet, at: [90, 824], to: [450, 824], count: 6}
  twin_stars:
    targets: {saturn: 2, neptune: 5}
    par: [21, 28]
    entities: {jar: {at: [270, 390], container: {width: 450, height: 460}}}
    place:
      - {prefab: divider, at: [270, 760]}
      - {prefab: wish_star, at: [150, 500], mirror: x}
      - {prefab: wish_star, at: [150, 620], mirror: x}
  zero_g:
    targets: {jupiter: 1, neptune: 5}
    par: [32, 42]
    entities: {jar: {at: [270, 370], container: {width: 410, height: 480, corner: 60}}}
    floaty: true
    systems: {physics: *floaty}
    place:
      - {prefab: bumper, at: [270, 510]}
  wormhole:
    targets: {jupiter: 1}
    variety: 3
    par: [38, 51]
    entities: {jar: {at: [270, 360], container: {width: 430, height: 490}}}
    place:
      - {prefab: ramp, at: [125, 450]}
      - {prefab: back_ramp, at: [415, 450]}
      - {prefab: wish_star, at: [270, 540]}
      - {prefab: earth, at: [105, 802], mirror: x}
  constellation:
    targets: {jupiter: 1, saturn: 3}
    variety: 3
    par: [46, 60]
    entities: {jar: {at: [270, 390], container: {width: 400, height: 460}}}
    place:
      - {prefab: wish_star, at: [120, 470], to: [420, 470], count: 3}
      - {prefab: wish_star, at: [195, 590], mirror: x}
      - {prefab: peg, at: [270, 560]}
  space_station:
    targets: {jupiter: 1, saturn: 3}
    par: [33, 44]
    entities: {jar: {at: [270, 350], container: {width: 450, height: 500}}}
    place:
      - {prefab: spinner, at: [185, 450]}
      - {prefab: glider, at: [370, 570]}
  eclipse:
    targets: {sun: 1}
    par: [40, 52]
    entities: {jar: {at: [270, 370], container: {width: 420, height: 480, corner: 100}}}
    place:
      - {prefab: jupiter, at: [270, 760]}
  meteor_shower:
    targets: {jupiter: 2}
    par: [46, 60]
    entities: {jar: {at: [270, 350], container: {width: 440, height: 500}}}
    floaty: true
    systems: {physics: *floaty}
    place:
      - {prefab: glider, at: [170, 410]}
      - {prefab: wish_star, at: [110, 520], mirror: x}
      - {prefab: [neptune, mars, earth, mars], at: [115, 790], to: [440, 790], count: 4}
  solar_system:
    targets: {sun: 1, saturn: 4, neptune: 8}
    par: [65, 84]
    entities: {jar: {at: [270, 330], container: {width: 450, height: 520, corner: 80}}}
    place:
      - {prefab: spinner, at: [270, 410]}
      - {prefab: wish_star, at: [100, 480], mirror: x}
