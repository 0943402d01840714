# An empty board pays 300. Played by keys: take the shape, steer it up and left, and lay it.
level:
  legend: {o: olive}
  map: |
    . . . o o o o o
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
given:
  spawn:
    - {prefab: three, cell: [0, 0], board: tray}
steps:
  - key: left
  - key: act
  - expect: count(tagged('held')) == 1
  - {times: 9, repeat: [key: up]}
  - {times: 6, repeat: [key: left]}
  - key: act
  - settle: true
  - expect: count(pieces_on(board)) == 0 and events.swept == 1 and score == 3 + 10 + 300
