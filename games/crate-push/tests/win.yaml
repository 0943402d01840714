# The last crate on a goal wins. A level without a par gives three stars, and takes 10 points for each step.
level:
  map: |
    W W  W  W W
    W Kg C  . W
    W .  .  . W
    W W  Cg W W
    - W  W  W -
steps:
  - swipe: down
  - swipe: right
  - swipe: right
  - swipe: up
  - settle: true
  - expect: outcome == 'playing' and score == 0
  - swipe: left
  - settle: true
  - expect: outcome == 'won' and stars == 3 and score == 950
