# A chameleon matches in its present colour. It changes once a shot, even if that sets off a drop.
level:
  ammo: [red]
  map: |
    R G B . RC R . . GC
     . . . . B . . .
steps:
  - tap: {cell: [3, 0]}
  - wait: 3
  - expect: events.popped == 3 and events.cut_off == 1
  - expect: piece_at([8, 0]).prefab == 'red' and has([8, 0], 'blue_chameleon')
