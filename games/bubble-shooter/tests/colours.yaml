# A loaded shot changes when its colour is gone. An iced colour is not gone.
level:
  ammo: [red, red]
  map: |
    b . . . R R .
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: cannon.supply.current == 'blue' and cannon.supply.next == 'blue'
