# A game opens with three of the 37 shapes, and the hint button finds a move.
steps:
  - settle: true
  - expect: count(pieces_on(tray)) == 3 and count(pieces_on(board)) == 0 and score == 0
  - expect: count(shapes) == 37 and all([fits(name, board=board) for name in shapes])
  - click: advise
  - wait: 2
  - expect: events.advised == 1 and not advising()
