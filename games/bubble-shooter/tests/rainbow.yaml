# A rainbow matches each colour that it touches, separately.
level:
  ammo: [rainbow]
  map: |
    G . R R . B B . G
steps:
  - tap: {cell: [4, 0]}
  - wait: 2
  - expect: events.grouped == 2 and events.popped == 5 and score == 50
