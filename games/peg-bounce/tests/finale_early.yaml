# A ball that reaches the bottom before the bonus buckets have risen is paid too, once.
level: {greens: 0, place: [{prefab: orange, at: [66, 400]}]}
given:
  spawn: [{prefab: fireball, at: [66, 380]}, {prefab: ball, at: [270, 900], velocity: [0, 600]}]
steps:
  - wait: 0.5
  - expect: score == 100 + 5000
