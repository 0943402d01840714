# Meeting the goals wins. Spare moves pay, and count toward the stars.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  moves: 3
  goals: {red: 3}
  star_scores: [50, 800, 900]
  map: |
    B G Y P O
    Y P R B G
    R R G Y P
    G Y P O B
    P O B G Y
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: outcome == 'won' and score == 60 + 2 * 400 and stars == 2
