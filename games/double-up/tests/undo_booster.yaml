# A booster comes back with the undo that takes its work back, and only then.
given:
  spawn:
    - {prefab: tile_2, cell: [0, 0]}
    - {prefab: tile_64, cell: [1, 1]}
steps:
  - swipe: right
  - settle: true
  - click: boosters
  - wait: 0.6
  - click: use
  - wait: 0.6
  - tap: {cell: [3, 1]}
  - settle: true
  - swipe: down
  - settle: true
  - click: undo
  - settle: true
  - expect: not tagged('tile_64') and stock_of('vanish') == 0 and boosted
  - click: undo
  - settle: true
  - expect: tagged('tile_64') and stock_of('vanish') == 1 and not boosted
  - swipe: right
  - settle: true
  - click: undo
  - settle: true
  - expect: boosters_owned == 3
