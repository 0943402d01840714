# Four spare balls earn three stars and 1,000 points each. The finale pays 2,500.
level: {balls: 5, place: [{prefab: orange, at: [262, 400]}]}
steps:
  - tap: [270, 400]
  - wait: 6
  - expect: outcome == 'won' and stars == 3 and score == 4100 + 2500
