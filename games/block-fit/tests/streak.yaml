# A clear within three shapes multiplies the points.
level:
  legend: {o: olive}
  map: |
    . o o o o o o o
    . o o o o o o o
    . . . . . . . o
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
given:
  spawn:
    - {prefab: dot, cell: [0, 0], board: tray}
    - {prefab: dot, cell: [1, 0], board: tray}
    - {prefab: dot, cell: [2, 0], board: tray}
steps:
  - carry: {from: {cell: [0, 0], board: tray}, to: [0, 0]}
  - carry: {from: {cell: [1, 0], board: tray}, to: [0, 2]}
  - carry: {from: {cell: [2, 0], board: tray}, to: [0, 1]}
  - settle: true
  - expect: streak == 2 and grace == 3 and score == 3 + 10 + 20
