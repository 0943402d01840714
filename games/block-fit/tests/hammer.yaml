# The hammer smashes three by three, for no points.
level:
  legend: {o: olive}
  map: |
    o o o o . . . .
    o o o o . . . .
    o o o o . . . .
    o o o o . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
steps:
  - click: boosters
  - wait: 0.6
  - click: use
  - wait: 0.6
  - tap: {cell: [1, 1]}
  - settle: true
  - expect: count(pieces_on(board)) == 7 and is_free([2, 2]) and not is_free([3, 3])
  - expect: score == 0 and stock_of('hammer') == 0 and count(pieces_on(tray)) == 3
