# The streak of clears and that of days are kept apart, and there is no second chance.
mode: daily
level:
  legend: {o: olive}
  map: |
    . o o o o o o o
    . o . o . o . o
    o . o . o . o .
    . o . o . o . o
    o . o . o . o .
    . o . o . o . o
    o . o . o . o .
    . o . o . o . o
given:
  spawn:
    - {prefab: dot, cell: [0, 0], board: tray}
    - {prefab: big_square, cell: [1, 0], board: tray}
steps:
  - carry: {from: {cell: [0, 0], board: tray}, to: [0, 0]}
  - settle: true
  - wait: 2
  - expect: outcome == 'lost' and streak == 1 and live_streak == 1 and not second_chance_note
  - click: play_again
  - settle: true
  - expect: score == 0 and streak == 0 and live_streak == 1
