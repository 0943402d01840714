# The same tiles, in the same cells, in another order.
given:
  spawn:
    - {prefab: tile_2, cell: [0, 0]}
    - {prefab: tile_4, cell: [1, 0]}
    - {prefab: tile_8, cell: [2, 0]}
    - {prefab: tile_16, cell: [3, 0]}
    - {prefab: tile_32, cell: [0, 1]}
    - {prefab: tile_64, cell: [1, 1]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # the second Use
  - settle: true
  - expect: count(pieces) == 6 and count(in_row(0)) == 4 and stock_of('shuffle') == 0
  - expect: sorted([it.tier for it in pieces_on()]) == range(1, 7) != [it.tier for it in pieces_on()]
