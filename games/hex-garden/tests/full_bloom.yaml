# Orange trees grow into the blossom tree, and three of those leave the bed for the greatest prize.
level:
  entities: {stump: {supply: {opening: [orange_tree]}}}
  legend: {o: orange_tree, T: blossom_tree}
  map: |
    - . . . -
     . . . .
    o o . T T
     . . . .
    - . . . -
steps:
  - tap: {cell: [2, 2]}
  - wait: 1
  - expect: count(pieces) == 0 and finest == 8 and score == 3000 + 2 * 20000
