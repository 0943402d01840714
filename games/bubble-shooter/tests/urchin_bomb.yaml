# A bomb is not stung, and takes the urchin with it.
level:
  ammo: [bomb]
  map: |
    G . . . U . .
steps:
  - tap: {cell: [3, 0]}
  - wait: 1
  - expect: not tagged('urchin') and events.popped == 2
