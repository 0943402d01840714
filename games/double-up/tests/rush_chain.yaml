# Moves in a row that make 16 or more pay once, twice and three times. A slow one starts anew.
mode: rush
given:
  spawn:
    - {prefab: tile_64, cell: [0, 0]}
    - {prefab: tile_32, cell: [1, 0]}
    - {prefab: tile_16, cell: [2, 0]}
    - {prefab: tile_16, cell: [3, 0]}
    - {prefab: tile_256, cell: [0, 3]}
    - {prefab: tile_256, cell: [0, 2]}
steps:
  - swipe: left
  - settle: true
  - swipe: left
  - settle: true
  - expect: combo == 2 and score == 32 + 2 * 64
  - swipe: left
  - settle: true
  - expect: combo == 3 and score >= 32 + 2 * 64 + 3 * 128 and score < 600
  - wait: 3
  - swipe: down
  - settle: true
  - expect: combo == 1 and tagged('tile_512') and score < 1200
