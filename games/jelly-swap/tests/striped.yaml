# Four in a line leave a striped jelly where the player moved. Matched, it clears its column.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B G Y P O
    Y P R B G
    R R G R P
    G R P O B
    P O R G Y
    B G B P O
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: piece_at([2, 2]).prefab == 'red_column' and count(free_cells()) == 3
  - swap: [[1, 3], [2, 3]]
  - settle: true
  - expect: not in_column(2) and count(free_cells()) == 3 + 6
