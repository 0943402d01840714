# A prism stripes every jelly of a striped one's colour, and fires them.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    R  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
    O  B  G  Y  P  O  B
    G  Y  *  R= B  G  Y
    P  O  B  G  Y  P  O
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  R
steps:
  - swap: [[2, 3], [3, 3]]
  - settle: true
  - expect: not tagged('red') and not tagged('special')
  - expect: all(not in_row(n) or not in_column(n) for n in [0, 6])
