# Undo takes back a planting with its merge, even after a swap, and only that one.
given:
  spawn:
    - {prefab: seed, cell: [0, 2]}
steps:
  - expect: not booster_fits('undo')
  - tap: {cell: [1, 2]}
  - wait: 0.3
  - tap: {cell: [2, 2]}
  - wait: 1
  - click: swap
  - expect: score == 10 and count(pieces) == 1
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # Undo
  - expect: score == 0 and count(tagged('seed')) == 2 and count(pieces) == 2
  - expect: stump.supply.current == 'seed' and stock_of('undo') == 0 and not booster_fits('undo')
