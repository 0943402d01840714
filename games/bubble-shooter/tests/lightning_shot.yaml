# A lightning shot that lands beneath the board clears the row that it struck.
level:
  ammo: [lightning]
  map: |
    G B G B G B G
     R Y R Y R Y
steps:
  - tap: {cell: [3, 2]}
  - wait: 2
  - expect: count(in_row(0)) == 7 and count(pieces) == 7
