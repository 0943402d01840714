# The last move loses if a goal is left.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  moves: 1
  goals: {red: 4}
  map: |
    B G Y P O
    Y P R B G
    R R G Y P
    G Y P O B
    P O B G Y
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: outcome == 'lost' and goals['red'] == 1
