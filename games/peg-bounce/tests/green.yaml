# A green peg adds a ball for free.
level: {greens: 1, place: [{prefab: blue, at: [262, 400]}, {prefab: orange, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 0.6
  - expect: count(tagged('ball')) == 2 and balls == 9 and score == 50
