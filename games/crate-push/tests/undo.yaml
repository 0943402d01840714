# Every step can be taken back, also after the game was closed.
level: one_at_a_time
steps:
  - swipe: up
  - swipe: right
  - swipe: down
  - settle: true
  - expect: steps == 3 and has([2, 4], 'crate')
  - reopen: true
  - click: undo
  - settle: true
  - expect: steps == 2 and has([2, 2], 'keeper') and has([2, 3], 'crate')
  - times: 2
    repeat: [click: undo]
  - settle: true
  - expect: steps == 0 and has([1, 3], 'keeper') and not can_undo()
