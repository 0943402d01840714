# New shapes are three, and each fits.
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
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # the second Use
  - settle: true
  - expect: count(pieces_on(tray)) == count(tagged('dot')) == 3 and stock_of('fresh') == 0
