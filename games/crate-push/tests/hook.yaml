# The hook pulls a crate out of a corner for no step, and can bring the last one home.
level:
  map: |
    W W W  W W
    W K Cg . W
    W . .  . W
    W W W  W W
steps:
  - swipe: right
  - settle: true
  - expect: has([3, 1], 'crate') and outcome == 'playing'
  - click: boosters
  - wait: 0.6
  - click: use
  - wait: 0.6
  - tap: {cell: [3, 1]}
  - settle: true
  - expect: has([2, 1], 'crate') and has([1, 1], 'keeper') and steps == 1
  - expect: outcome == 'won' and boosted
