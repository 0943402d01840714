# The last orange on the last ball is a win, whatever blue is left. The finale pays 2,500.
level: {greens: 0, balls: 1, place: [{prefab: orange, at: [262, 400]}, {prefab: blue, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 6
  - expect: outcome == 'won' and stars == 1 and score == 100 + 2500 and count(tagged('blue')) == 1
