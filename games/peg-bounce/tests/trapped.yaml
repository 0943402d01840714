# A ball that bumpers hold for good ends its turn.
level:
  balls: 1
  place:
    - {prefab: bumper, at: [270, 520], arc: {radius: 100, from: 0, to: 180}, count: 9}
    - {prefab: orange, at: [40, 200]}
steps:
  - tap: [270, 400]
  - wait: 30
  - expect: count(tagged('ball')) == 1 and outcome == 'playing'
  - wait: 7
  - expect: not tagged('ball') and outcome == 'lost'
