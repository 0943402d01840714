# The fifth peg of a shot is worth double.
level: {greens: 0, place: [{prefab: blue, at: [262, 400]}, {prefab: orange, at: [40, 200]}]}
given:
  set: {hits: 4}
  spawn: [{prefab: ball, at: [270, 360]}]
steps:
  - wait: 0.5
  - expect: multiplier == 2 and score == 20
