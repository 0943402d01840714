# A bumper throws a piece back up faster than it came.
level: {targets: {football: 1}, place: [{prefab: bumper, at: [270, 600]}]}
given:
  spawn:
    - {prefab: ping_pong, at: [270, 535]}
steps:
  - wait: 0.4
  - expect: pieces[0].y < 515
