# The trowel frees the chosen plot, for no points.
given:
  spawn:
    - {prefab: tulip, cell: [2, 2]}
    - {prefab: seed, cell: [1, 2]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 338]   # Trowel
  - wait: 0.6
  - tap: {cell: [2, 2]}
  - expect: count(pieces) == 1 and in_cell(1, 2) and score == 0 and stock_of('dig') == 0
