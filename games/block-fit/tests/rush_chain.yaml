# A clear within 6 seconds pays double, and no more than that. A later one pays singly.
mode: rush
level:
  legend: {o: olive}
  map: |
    . o o o o o o o
    . o o o o o o o
    . o o o o o o o
    . . . . . . . o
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
  - settle: true
  - wait: 4
  - carry: {from: {cell: [1, 0], board: tray}, to: [0, 1]}
  - settle: true
  - expect: combo == 2 and score == 2 + 10 + 20
  - wait: 6
  - carry: {from: {cell: [2, 0], board: tray}, to: [0, 2]}
  - settle: true
  - expect: combo == 1 and score == 3 + 10 + 20 + 10
