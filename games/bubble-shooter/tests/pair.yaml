# Two alike stay, and so does a group that the shot is not part of.
level:
  ammo: [red]
  map: |
    G G G . R . .
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: count(pieces) == 5 and score == 0
