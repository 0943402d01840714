# A plain jelly becomes a prism, which then works as any other.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B G Y P O
    Y P R B G
    R R G Y P
    G Y P O B
    P O B G Y
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # the third Use
  - wait: 0.6
  - tap: {cell: [0, 0]}
  - settle: true
  - expect: has([0, 0], 'prism') and moves == 60 and stock_of('prism') == 0
  - wait: 0.6
  - swap: [[0, 0], [1, 0]]
  - settle: true
  - expect: not tagged('green') and moves == 59
