# Fudge spreads after a turn that leaves it alone, and not after one that bites it.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  goals: {fudge: 2}
  map: |
    B G Y P O B G
    Y P R B G Y P
    R R G Y P O B
    F Y P O B G Y
    P O R G Y P O
    R R Y P O B G
    Y P O B G Y F
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: count(tagged('fudge')) == 1 and goals['fudge'] == 1
  - swap: [[2, 4], [2, 5]]
  - settle: true
  - expect: count(tagged('fudge')) == 2 and goals['fudge'] == 2
