# Merges from two quick moves are no combo, and a group of four pays double.
given:
  spawn:
    - {prefab: seed, cell: [1, 0]}
    - {prefab: seed, cell: [2, 0]}
    - {prefab: seed, cell: [1, 4]}
    - {prefab: seed, cell: [2, 4]}
    - {prefab: seed, cell: [0, 3]}
steps:
  - tap: {cell: [3, 0]}
  - tap: {cell: [3, 4]}
  - wait: 1
  - expect: events.merged == 2 and count(pieces) == 2
  - expect: combo == 1 and score == 10 + 2 * 10
