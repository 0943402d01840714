# Where no deal would give a move, a jelly turns into a prism.
level:
  map: |
    R B G
    Y P O
steps:
  - settle: true
  - expect: count(tagged('prism')) == 1 and can_move() and outcome == 'playing'
