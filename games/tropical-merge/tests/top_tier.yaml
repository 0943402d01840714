# Totems do not merge.
level:
  map: |
    . . .
given:
  spawn:
    - {prefab: tiki_totem, cell: [0, 0]}
    - {prefab: tiki_totem, cell: [1, 0]}
    - {prefab: tiki_totem, cell: [2, 0]}
steps:
  - tap: {cell: [1, 0]}
  - wait: 0.5
  - expect: count(pieces) == 3
