# The classic game has no chains.
given:
  spawn:
    - {prefab: tile_64, cell: [0, 0]}
    - {prefab: tile_32, cell: [1, 0]}
    - {prefab: tile_16, cell: [2, 0]}
    - {prefab: tile_16, cell: [3, 0]}
steps:
  - swipe: left
  - settle: true
  - swipe: left
  - settle: true
  - expect: score == 32 + 64 and events.link == 0 and not lesson
