# An L leaves a wrapped jelly in its corner.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B G Y P O
    Y P R B G
    R R G Y P
    G Y R O B
    P O R G Y
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: piece_at([2, 2]).prefab == 'red_wrapped' and count(free_cells()) == 4
