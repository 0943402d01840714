# A struck peg lights and scores once, and goes only when the ball has gone.
level: {greens: 0, place: [{prefab: blue, at: [262, 400]}, {prefab: orange, at: [40, 200]}]}
steps:
  - tap: [270, 400]
  - wait: 0.6
  - expect: count(tagged('lit_blue')) == 1 and score == 10 and balls == 9
  - tap: [270, 400]
  - expect: events.fired == 1
  - wait: 6
  - expect: count(pieces) == 1 and events.struck == 1 and outcome == 'playing'
