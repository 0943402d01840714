# The bed is filled again while a new sprout waits to merge. The game goes on.
level:
  legend: {a: tulip, b: sunflower, c: berry_bush, s: seed, p: sprout}
  map: |
    - b c a -
     c s b c
    a b . p p
     c s b c
    - b c a -
steps:
  - tap: {cell: [2, 2]}
  - tap: {cell: [1, 1]}
  - wait: 0.12
  - tap: {cell: [1, 3]}
  - expect: count(free_cells()) == 0
  - wait: 2
  - expect: outcome == 'playing' and count(free_cells()) == 2 and in_cell(2, 2)[0].prefab == 'bluebell'
