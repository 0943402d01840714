# A striped and a wrapped jelly clear three rows and three columns.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
    O  B  G  Y  P  O  B
    G  Y  R+ B! B  G  Y
    P  O  B  G  Y  P  O
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
steps:
  - swap: [[2, 3], [3, 3]]
  - settle: true
  - expect: count(pieces) == 16 and not any(in_row(n) or in_column(n) for n in [2, 3, 4])
  - expect: moves == 59
