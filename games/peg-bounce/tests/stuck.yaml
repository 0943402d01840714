# A ball cradled between two pegs clears them and falls on.
level:
  greens: 0
  place: [{prefab: blue, at: [254, 400], to: [286, 400], count: 2}, {prefab: orange, at: [40, 200]}]
given:
  spawn: [{prefab: ball, at: [270, 382]}]
steps:
  - wait: 0.6
  - expect: count(tagged('lit')) == 2
  - wait: 0.7
  - expect: events.rested == 1 and not tagged('lit') and count(tagged('ball')) == 1
  - wait: 3
  - expect: not tagged('ball')
