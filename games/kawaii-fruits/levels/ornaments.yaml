# The levels of Winter Village.
levels:
  first_snow:
    targets: {snowman: 1, gingerbread: 3}
    variety: 3
    par: [25, 34]
    entities: {jar: {at: [270, 410], container: {width: 380, height: 440}}}
  thaw:
    targets: {snowman: 1, gingerbread: 3}
    variety: 3
    par: [24, 32]
    entities: {jar: {at: [270, 430], container: {width: 380, height: 420}}}
    place:
      - {prefab: frozen_snowflake, at: [135, 801], to: [405, 801], count: 3}
  stocking:
    targets: {snowman: 1}
    variety: 3
    par: [23, 31]
    entities: {jar: {at: [270, 360], container: {width: 300, height: 490, corner: 120}}}
  sledge_run:
    targets: {star_bauble: 1}
    par: [35, 46]
    entities: {jar: {at: [270, 360], container: {width: 430, height: 490}}}
    place:
      - {prefab: ramp, at: [125, 470]}
      - {prefab: back_ramp, at: [415, 560]}
  treetop:
    targets: {star_bauble: 1}
    variety: 3
    par: [41, 53]
    entities: {jar: {at: [270, 420], container: {width: 330, height: 430}}}
    place:
      - {prefab: [bell, berry], at: [150, 815], to: [390, 815], count: 3}
  frozen_pond:
    targets: {star_bauble: 1, gingerbread: 3}
    variety: 3
    par: [36, 48]
    entities: {jar: {at: [270, 430], container: {width: 450, height: 420, corner: 90}}}
    place:
      - {prefab: [frozen_snowflake, frozen_gingerbread], at: [150, 788], to: [390, 788], count: 3}
  two_presents:
    targets: {snowman: 2, gingerbread: 4}
    par: [21, 28]
    entities: {jar: {at: [270, 390], container: {width: 440, height: 460}}}
    place:
      - {prefab: divider, at: [270, 760]}
      - {prefab: frozen_gingerbread, at: [112, 789], mirror: x}
  fairy_lights:
    targets: {snowman: 3}
    variety: 3
    par: [68, 88]
    entities: {jar: {at: [270, 360], container: {width: 440, height: 490}}}
    place:
      - {prefab: peg, at: [155, 430], mirror: x}
      - {prefab: peg, at: [270, 490]}
      - {prefab: glider, at: [190, 590]}
  avalanche:
    targets: {star_bauble: 1, snowman: 4}
    variety: 3
    par: [51, 66]
    entities: {jar: {at: [270, 350], container: {width: 430, height: 500}}}
    place:
      - {prefab: frozen_gingerbread, at: [125, 789], to: [415, 789], count: 3}
      - {prefab: frozen_snowflake, at: [197, 706], mirror: x}
      - {prefab: glider, at: [175, 410]}
  snow_globe:
    targets: {snow_globe: 1}
    par: [33, 44]
    entities: {jar: {at: [270, 320], container: {width: 410, height: 530}}}
    place:
      - {prefab: snowman, at: [140, 775]}
      - {prefab: gingerbread, at: [276, 789]}
  mantelpiece:
    targets: {snow_globe: 1}
    variety: 3
    par: [53, 69]
    entities: {jar: {at: [270, 370], container: {width: 360, height: 480}}}
    place:
      - {prefab: star_bauble, at: [182, 758]}
  silent_night:
    targets: {snow_globe: 1, snowman: 5}
    variety: 3
    par: [101, 130]
    entities: {jar: {at: [270, 320], container: {width: 380, height: 530}}}
    place:
      - {prefab: peg, at: [270, 380]}
