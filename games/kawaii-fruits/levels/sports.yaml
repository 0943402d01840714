# The levels of Sports Day.
levels:
  warm_up:
    targets: {baseball: 2}
    variety: 3
    par: [20, 27]
  half_pipe:
    targets: {football: 1}
    variety: 3
    par: [22, 30]
    entities: {jar: {at: [270, 520], container: {width: 440, height: 330, corner: 200}}}
  trampoline:
    targets: {football: 1, baseball: 3}
    variety: 3
    par: [30, 39]
    entities: {jar: {at: [270, 380], container: {width: 420, height: 470}}}
    place:
      - {prefab: bumper, at: [270, 540]}
  kick_off:
    targets: {football: 1, tennis_ball: 4}
    variety: 2
    par: [41, 53]
    entities: {jar: {at: [270, 430], container: {width: 380, height: 420}}}
  over_the_net:
    targets: {baseball: 4}
    variety: 3
    par: [38, 51]
    entities: {jar: {at: [270, 430], container: {width: 440, height: 420}}}
    place:
      - {prefab: divider, at: [270, 760]}
  goalkeeper:
    targets: {basketball: 1}
    par: [27, 37]
    entities: {jar: {at: [270, 380], container: {width: 420, height: 470}}}
    place:
      - {prefab: glider, at: [170, 440]}
  slam_dunk:
    targets: {basketball: 1}
    variety: 3
    par: [55, 72]
    entities: {jar: {at: [270, 430], container: {width: 340, height: 420}}}
  trick_shot:
    targets: {basketball: 1, baseball: 4}
    par: [29, 38]
    entities: {jar: {at: [270, 360], container: {width: 430, height: 490}}}
    place:
      - {prefab: bumper, at: [195, 470], mirror: x}
      - {prefab: [tennis_ball, billiard_ball, golf_ball, ping_pong], at: [110, 800], to: [440, 800], count: 4}
  relay:
    targets: {basketball: 1, football: 3}
    variety: 3
    par: [48, 63]
    entities: {jar: {at: [270, 350], container: {width: 420, height: 500, corner: 70}}}
    place:
      - {prefab: glider, at: [165, 410]}
      - {prefab: glider, at: [365, 520]}
      - {prefab: baseball, at: [270, 790]}
  goalposts:
    targets: {basketball: 1, football: 3}
    variety: 3
    par: [70, 91]
    entities: {jar: {at: [270, 410], container: {width: 400, height: 440}}}
    place:
      - {prefab: peg, at: [170, 470], to: [370, 470], count: 2}
  beach_day:
    targets: {beach_ball: 1}
    par: [75, 97]
    entities: {jar: {at: [270, 320], container: {width: 400, height: 530}}}
  locker:
    targets: {beach_ball: 1}
    variety: 3
    par: [76, 98]
    entities: {jar: {at: [270, 380], container: {width: 370, height: 470}}}
    place:
      - {prefab: [golf_ball, tennis_ball, ping_pong], at: [150, 800], to: [390, 800], count: 3}
  cup_final:
    targets: {beach_ball: 1, football: 5}
    variety: 3
    par: [98, 126]
    entities: {jar: {at: [270, 400], container: {width: 380, height: 450}}}
