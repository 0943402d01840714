# A beam sets off a wrapped jelly, whose blast sets off a prism, which takes the commonest colour.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B  G  Y  P  O  B  G
    Y  P  R  B  G  Y  P
    R= R  G  Y  P  G+ B
    G  Y  P  O  B  G  *
    P  O  B  G  Y  P  O
    B  G  Y  P  O  B  G
    Y  P  O  B  G  Y  P
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: not tagged('special') and not in_row(2) and not pieces_at(around([5, 2], diagonals=true))
  - expect: count([colour for colour in colours if not tagged(colour)]) == 2
