# Two crates in a row do not move, and there is nothing to undo.
level:
  map: |
    W W W W W W W
    W K C C g g W
    W W W W W W W
steps:
  - swipe: right
  - settle: true
  - expect: has([1, 1], 'keeper') and has([2, 1], 'crate') and has([3, 1], 'crate')
  - expect: steps == 0 and not can_undo()
