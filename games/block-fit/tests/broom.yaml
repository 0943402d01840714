# The broom sweeps one row, for no points and no streak.
level:
  legend: {o: olive}
  map: |
    o o . . . . . .
    o . o o . o o o
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # the third Use
  - wait: 0.6
  - tap: {cell: [3, 1]}
  - settle: true
  - expect: not in_row(1) and count(pieces_on(board)) == 2 and score == 0 and streak == 0 and stock_of('broom') == 0
