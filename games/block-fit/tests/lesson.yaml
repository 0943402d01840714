# The first clear brings the card about streaks. The classic game has no chains.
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
  - expect: not lesson
  - carry: {from: {cell: [0, 0], board: tray}, to: [0, 0]}
  - settle: true
  - carry: {from: {cell: [1, 0], board: tray}, to: [0, 1]}
  - settle: true
  - expect: lesson == ['streak'] and streak == 2 and events.link == 0
