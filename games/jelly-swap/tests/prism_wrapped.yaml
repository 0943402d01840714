# A prism wraps every jelly of a wrapped one's colour, and fires them.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    R  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
    O  B  G  Y  P  O  B
    G  Y  R+ *  B  G  Y
    P  O  B  G  Y  P  O
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  R
steps:
  - swap: [[2, 3], [3, 3]]
  - settle: true
  - expect: not tagged('red') and count(free_cells()) == 9 + 4 + 4
