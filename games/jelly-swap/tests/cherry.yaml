# A cherry that falls onto a plate is served.
level:
  goals: {cherry: 1}
  map: |
    B  G  Y  P
    C  P  R  B
    Rv R  G  Y
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: not tagged('cherry') and outcome == 'won'
