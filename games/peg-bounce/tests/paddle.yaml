# A paddle turns, and bats a ball that would have fallen straight.
level: {place: [{prefab: paddle, at: [270, 400]}, {prefab: orange, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 0.6
  - expect: abs(tagged('paddle')[0].angle - 60) < 6 and tagged('ball')[0].x > 330
