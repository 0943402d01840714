# The blast of a special in a line spares the special that the line makes.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B  G  Y  P  O
    Y  P  R  B  G
    R= R  G  R  P
    G  Y  P  O  B
    P  O  B  G  Y
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: count(in_row(2)) == 1 and piece_at([2, 2]).prefab == 'red_column'
