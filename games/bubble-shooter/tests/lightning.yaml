# A match beside lightning sets it off. It clears its row, and sets off the bomb there.
level:
  ammo: [red]
  map: |
    G B G B G B G B G
     X B L R R G B G
steps:
  - tap: {cell: [4, 2]}
  - wait: 2
  - expect: count(in_row(1)) == 0 and count(in_row(0)) == 6
