# A game opens with two small tiles, and the hint button finds a move.
steps:
  - settle: true
  - expect: count(pieces) == 2 and all([it.data.number <= 4 for it in pieces]) and score == 0
  - click: advise
  - wait: 1
  - expect: events.advised == 1 and not advising()
