# A chest spills what it holds, and a grown creature finds things.
level:
  map: |
    K . . . . . . . . . . .
given:
  spawn:
    - {prefab: hermit_crab, cell: [11, 0]}
steps:
  - wait: 0.5
  - expect: owned('coin') == 1
  - tap: {cell: [0, 0]}
  - expect: count(pieces) == 6
  - clock: 1300
  - wait: 0.5
  - expect: count(pieces) == 7
