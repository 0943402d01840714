# The last shape of grace clears nothing, so the next line pays singly.
level:
  legend: {o: olive}
  map: |
    . o o o o o o o
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
given:
  set: {streak: 4, grace: 1}
  spawn:
    - {prefab: dot, cell: [0, 0], board: tray}
    - {prefab: dot, cell: [1, 0], board: tray}
    - {prefab: dot, cell: [2, 0], board: tray}
steps:
  - carry: {from: {cell: [0, 0], board: tray}, to: [4, 4]}
  - settle: true
  - expect: streak == 0 and events.lapsed == 1
  - carry: {from: {cell: [1, 0], board: tray}, to: [0, 0]}
  - settle: true
  - expect: streak == 1 and score == 2 + 10
