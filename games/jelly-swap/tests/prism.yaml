# Five in a line leave a prism. Swapped with a jelly, it clears that colour.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B G Y P O
    Y P R B G
    R R G R R
    G Y P O B
    P O B G Y
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: piece_at([2, 2]).prefab == 'prism' and count(tagged('purple')) == 4
  - swap: [[2, 2], [2, 3]]
  - settle: true
  - expect: not tagged('prism') and not tagged('purple') and count(free_cells()) == 4 + 1 + 4 and moves == 58
