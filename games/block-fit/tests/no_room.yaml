# A shape that is dropped on blocks returns to the tray.
level:
  legend: {o: olive}
  map: |
    . . . . . . . .
    . . . . . . . .
    . . o o o . . .
    . . o o o . . .
    . . o o o . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
given:
  spawn:
    - {prefab: square, cell: [0, 0], board: tray}
    - {prefab: dot, cell: [1, 0], board: tray}
steps:
  - carry: {from: {cell: [0, 0], board: tray}, to: [3, 3]}
  - settle: true
  - expect: events.refused == 1 and count(pieces_on(tray)) == 2 and count(pieces_on(board)) == 9 and score == 0
