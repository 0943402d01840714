# A booster buys three shapes that fit.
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
steps:
  - carry: {from: {cell: [1, 0], board: tray}, to: [1, 0]}
  - settle: true
  - wait: 2
  - expect: outcome == 'lost' and boosters_owned == 4
  - click: second_chance
  - settle: true
  - expect: outcome == 'playing' and count(tagged('dot')) == 3 and boosters_owned == 3
