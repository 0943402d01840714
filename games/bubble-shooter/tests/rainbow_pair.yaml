# A rainbow does not join two different colours into one group.
level:
  ammo: [rainbow]
  map: |
    G . . R . B . . G
steps:
  - tap: {cell: [4, 0]}
  - wait: 2
  - expect: events.popped == 0
