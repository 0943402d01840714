# The level is lost once the last ball has drained, and no sooner.
level: {balls: 1, place: [{prefab: orange, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 0.4
  - expect: balls == 0 and outcome == 'playing'
  - wait: 2
  - expect: outcome == 'lost'
