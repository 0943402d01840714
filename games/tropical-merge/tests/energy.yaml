# Energy returns up to its cap, and the clock cannot be played.
given:
  set: {energy: 10}
steps:
  - click: spawn
  - expect: energy == 9 and count(unblocked('banana')) == 4
  - clock: 300
  - expect: energy == 14
  - clock: -9000
  - expect: energy == 14
  - wait: 60   # Time in play still counts.
  - expect: energy == 15
  - clock: 9000
  - expect: energy == 15
  - clock: 86400
  - expect: energy == 80
