# A ball that has struck a peg pays as well when it is caught.
level: {balls: 1, place: [{prefab: orange, at: [40, 200]}]}
given:
  set: {hits: 1}
  spawn: [{prefab: ball, at: [106, 870], velocity: [0, 300]}]
steps:
  - wait: 0.5
  - expect: balls == 2 and score == 250
