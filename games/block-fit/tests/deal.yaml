# Each block pays 1, and new shapes come only when all three are used.
given:
  spawn:
    - {prefab: five_1, cell: [0, 0], board: tray}
    - {prefab: square, cell: [1, 0], board: tray}
    - {prefab: tee, cell: [2, 0], board: tray}
steps:
  - carry: {from: {cell: [0, 0], board: tray}, to: [0, 0]}
  - carry: {from: {cell: [1, 0], board: tray}, to: [2, 2]}
  - settle: true
  - expect: count(pieces_on(tray)) == 1 and count(pieces_on(board)) == 9 and score == 9
  - carry: {from: {cell: [2, 0], board: tray}, to: [4, 5]}
  - settle: true
  - expect: count(pieces_on(tray)) == 3 and score == 13 and not is_free([5, 6])
