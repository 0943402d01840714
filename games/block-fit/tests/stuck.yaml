# The game goes on while any one shape fits, and ends when none does.
level:
  legend: {o: olive}
  map: |
    o . o . o . o .
    . o . o . o . o
    o . o . o . o .
    . o . o . o . o
    o . o . o . o .
    . o . o . o . o
    o . o . o . o .
    . o . o . o . o
given:
  spawn:
    - {prefab: square, cell: [0, 0], board: tray}
    - {prefab: dot, cell: [1, 0], board: tray}
    - {prefab: two, cell: [2, 0], board: tray}
steps:
  - settle: true
  - expect: outcome == 'playing'
  - carry: {from: {cell: [1, 0], board: tray}, to: [1, 0]}
  - settle: true
  - wait: 2
  - expect: outcome == 'lost' and 'result' in dialogs() and best_scores == [1] and rating == 'C'
