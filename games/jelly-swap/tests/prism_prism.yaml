# Two prisms clear the board.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B G Y P O B G
    Y P O B G Y P
    O B G Y P O B
    G Y * * B G Y
    P O B G Y P O
    B G Y P O B G
    Y P O B G Y P
steps:
  - swap: [[2, 3], [3, 3]]
  - settle: true
  - expect: count(pieces) == 0
  - expect: moves == 59
