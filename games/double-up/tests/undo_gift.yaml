# Losing, undoing and losing again earns one gift and one day of the streak.
mode: daily
given:
  spawn:
    - {prefab: tile_8, cell: [0, 0]}
    - {prefab: tile_8, cell: [1, 0]}
    - {prefab: tile_32, cell: [2, 0]}
    - {prefab: tile_64, cell: [3, 0]}
    - {prefab: tile_128, cell: [0, 1]}
    - {prefab: tile_256, cell: [1, 1]}
    - {prefab: tile_512, cell: [2, 1]}
    - {prefab: tile_128, cell: [3, 1]}
    - {prefab: tile_8, cell: [0, 2]}
    - {prefab: tile_16, cell: [1, 2]}
    - {prefab: tile_32, cell: [2, 2]}
    - {prefab: tile_64, cell: [3, 2]}
    - {prefab: tile_128, cell: [0, 3]}
    - {prefab: tile_256, cell: [1, 3]}
    - {prefab: tile_512, cell: [2, 3]}
    - {prefab: tile_128, cell: [3, 3]}
steps:
  - swipe: left
  - settle: true
  - expect: outcome == 'lost' and boosters_owned == 4
  - click: undo
  - settle: true
  - expect: outcome == 'playing'
  - swipe: left
  - settle: true
  - expect: outcome == 'lost' and boosters_owned == 4 and live_streak == 1
