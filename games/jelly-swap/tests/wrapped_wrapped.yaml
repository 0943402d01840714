# Two wrapped jellies clear a square of five by five.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
    O  B  G  Y  P  O  B
    G  Y  R+ B+ B  G  Y
    P  O  B  G  Y  P  O
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
steps:
  - swap: [[2, 3], [3, 3]]
  - settle: true
  - expect: count(free_cells()) == 25 and count(in_row(0)) == count(in_column(6)) == 7
  - expect: moves == 59
