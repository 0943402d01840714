# A row and a column clear together, for four times the points, and nothing falls.
level:
  legend: {o: olive}
  map: |
    . . . o . . . o
    . . . o . . . .
    o o o . o o o o
    . . . o . . . .
    . . . o . . . .
    . . . o . . . .
    . . . o . . . .
    . . . o . . . .
given:
  spawn:
    - {prefab: dot, cell: [0, 0], board: tray}
    - {prefab: dot, cell: [1, 0], board: tray}
steps:
  - carry: {from: {cell: [0, 0], board: tray}, to: [3, 2]}
  - settle: true
  - expect: events.popped == 15 and count(pieces_on(board)) == 1 and not is_free([7, 0])
  - expect: score == 1 + 40 and streak == 1
