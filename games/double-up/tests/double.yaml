# Any tile but the best can be doubled, for no points.
given:
  spawn:
    - {prefab: tile_64, cell: [0, 0]}
    - {prefab: tile_32, cell: [1, 0]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # the third Use
  - wait: 0.6
  - tap: {cell: [0, 0]}
  - expect: dialogs() == ['booster_aim'] and stock_of('double') == 1
  - tap: {cell: [1, 0]}
  - settle: true
  - expect: count(tagged('tile_64')) == 2 and count(pieces) == 2 and score == 0 and stock_of('double') == 0
