# Filling the last plot with a merge does not end the game.
level:
  legend: {a: tulip, b: sunflower, c: berry_bush, s: seed}
  map: |
    - b c a -
     c a b c
    s s . a b
     c a b c
    - b c a -
steps:
  - tap: {cell: [2, 2]}
  - wait: 2
  - expect: outcome == 'playing' and count(free_cells()) == 2
