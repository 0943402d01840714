# A ball comes out of the outlet. One that only falls back in is let by the third time.
level: {place: [{prefab: wormhole, at: [270, 600]}, {prefab: outlet, at: [270, 300]}, {prefab: orange, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 0.7
  - expect: count(tagged('ball')) == 1 and 300 < tagged('ball')[0].y < 340
  - wait: 4
  - expect: not tagged('ball')
