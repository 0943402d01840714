# A large drop earns a power-up as the next shot.
level:
  ammo: [red]
  prizes: [bomb]
  map: |
    G . . . R R .
     . . . . . B
    . . . . . B B
     . . . . B B
    . . . . . B .
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: cannon.supply.next == 'bomb'
