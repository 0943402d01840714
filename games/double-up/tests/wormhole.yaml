# The wormhole takes a tile and brings none. It never takes the last.
given:
  spawn:
    - {prefab: tile_2, cell: [0, 0]}
    - {prefab: tile_64, cell: [1, 1]}
steps:
  - click: boosters
  - wait: 0.6
  - click: use
  - wait: 0.6
  - tap: {cell: [1, 1]}
  - settle: true
  - expect: count(pieces) == 1 and is_free([1, 1]) and score == 0 and boosted
  - expect: stock_of('vanish') == 0 and not booster_fits('vanish')
