# Filling the last plot without a merge ends the game.
level:
  legend: {a: tulip, b: sunflower, c: berry_bush}
  map: |
    - b c a -
     c a b c
    a b . a b
     c a b c
    - b c a -
steps:
  - wait: 0.5
  - expect: outcome == 'playing'
  - tap: {cell: [2, 2]}
  - wait: 2
  - expect: outcome == 'lost' and 'result' in dialogs() and rating == 'C'
