# A pop beside ice cracks it.
level:
  ammo: [red]
  map: |
    g . . . R R b
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: count(tagged('ice')) == 1 and count(pieces) == 2
