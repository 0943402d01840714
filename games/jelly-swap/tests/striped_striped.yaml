# Two striped jellies clear a cross.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
    O  B  G  Y  P  O  B
    G  Y  R= B= B  G  Y
    P  O  B  G  Y  P  O
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
steps:
  - swap: [[2, 3], [3, 3]]
  - settle: true
  - expect: not in_row(3) and not in_column(3) and count(free_cells()) == 13
  - expect: moves == 59
