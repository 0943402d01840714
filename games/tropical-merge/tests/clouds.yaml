# Stars lift neighbouring clouds. Later ones also need a level or an amulet.
level:
  map: |
    . f f
    A F f
given:
  set: {stars: 9}
  spawn:
    - {prefab: amulet_shard, cell: [0, 0]}
steps:
  - tap: {cell: [2, 0]}
  - tap: {cell: [0, 1]}
  - expect: stars == 9
  - tap: {cell: [1, 0]}
  - tap: {cell: [1, 1]}
  - expect: stars == 8 and tagged('far_fog')
  - drag: {from: {cell: [0, 0]}, to: [60, 900]}
  - expect: events.refused == 1
  - tap: {cell: [0, 0]}
  - tap: {cell: [0, 1]}
  - expect: amulets == 0 and not tagged('sealed_fog')
