# 2048 is celebrated, and the very next move counts.
given:
  spawn:
    - {prefab: tile_1024, cell: [0, 0]}
    - {prefab: tile_1024, cell: [1, 0]}
steps:
  - swipe: left
  - settle: true
  - expect: events.discovered == 1 and score == 2048 and outcome == 'playing' and not dialogs()
  - key: down
  - settle: true
  - expect: tagged('tile_2048')[0].cell.row > 1 and count(pieces) == 3
