# After each shot a chameleon's bubble takes the colour that was shown, and keeps its mark.
level:
  ammo: [stone, stone]
  map: |
    RC* . B . . . .
steps:
  - expect: count(tagged('blue_chameleon')) == 1
  - tap: {cell: [6, 0]}
  - wait: 1
  - expect: piece_at([0, 0]).prefab == 'blue' and has([0, 0], 'mark') and left == 1
  - expect: count(tagged('chameleon')) == 1 and colours == ['blue']
  - tap: {cell: [4, 0]}
  - wait: 1
  - expect: piece_at([0, 0]).prefab == 'blue'   # Red has left the board, and does not come back.
