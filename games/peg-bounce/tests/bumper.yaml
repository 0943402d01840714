# A ball that is balanced on a bumper is tipped off, and the bumper stays.
level: {place: [{prefab: bumper, at: [270, 400]}, {prefab: orange, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 18
  - expect: not tagged('ball') and count(tagged('bumper')) == 1
