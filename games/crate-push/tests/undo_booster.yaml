# A booster comes back with the undo that takes its work back, and only then.
level:
  map: |
    W W W W W W W
    W K . C W g W
    W W W W W W W
steps:
  - swipe: right
  - settle: true
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # the second Use
  - wait: 0.6
  - tap: {cell: [4, 1]}
  - settle: true
  - swipe: right
  - settle: true
  - click: undo
  - settle: true
  - expect: is_free([4, 1]) and stock_of('smash') == 0
  - click: undo
  - settle: true
  - expect: has([4, 1], 'wall') and stock_of('smash') == 1 and not boosted
  - swipe: right
  - settle: true
  - click: undo
  - settle: true
  - expect: boosters_owned == 3
