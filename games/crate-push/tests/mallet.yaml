# The mallet smashes an inner wall, and never an outer one.
level:
  map: |
    W W W W W W
    W K C W g W
    W W W W W W
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # the second Use
  - wait: 0.6
  - tap: {cell: [2, 0]}
  - expect: dialogs() == ['booster_aim']
  - tap: {cell: [3, 1]}
  - settle: true
  - expect: is_free([3, 1]) and steps == 0 and stock_of('smash') == 0
  - swipe: right
  - settle: true
  - swipe: right
  - settle: true
  - expect: outcome == 'won' and steps == 2
