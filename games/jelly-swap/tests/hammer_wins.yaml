# The hammer wipes the stain under a jelly, and can meet the last goal.
level:
  goals: {stain: 1}
  map: |
    B G Y P O
    Y P R B G
    R R Gs Y P
    G Y P O B
    P O B G Y
steps:
  - click: boosters
  - wait: 0.6
  - click: use
  - wait: 0.6
  - tap: {cell: [2, 2]}
  - settle: true
  - expect: outcome == 'won' and moves == 60 and boosted
