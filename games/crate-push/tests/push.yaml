# A step into a crate pushes it. Each counts as one step, and a bump into a wall as none.
level:
  map: |
    W W W W W W W
    W K . C . g W
    W W W W W W W
steps:
  - swipe: up
  - swipe: right
  - swipe: right
  - settle: true
  - expect: has([3, 1], 'keeper') and has([4, 1], 'crate')
  - expect: steps == 2 and events.bumped == 1 and outcome == 'playing'
