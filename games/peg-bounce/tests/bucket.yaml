# The bucket gives back even the last ball, but no points for a shot that struck nothing.
level: {balls: 1, place: [{prefab: orange, at: [40, 200]}]}
steps:
  - wait: 0.75
  - tap: [270, 400]
  - wait: 2
  - expect: events.fired == 1 and balls == 1 and score == 0 and outcome == 'playing' and not tagged('ball')
