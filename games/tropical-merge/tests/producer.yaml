# A producer runs out and recharges. Selling it and taking it back does not refill it.
level:
  map: |
    P . . . . .
steps:
  - {times: 4, repeat: [tap: {cell: [0, 0]}, wait: 0.4]}
  - expect: owned('banana') == 3 and events.say == 1
  - drag: {from: {cell: [0, 0]}, to: [60, 900]}
  - click: undo
  - expect: charges(tagged('producer')[0]) == 0
  - clock: 400
  - expect: charges(tagged('producer')[0]) == 2
