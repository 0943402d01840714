# The new sprout completes a group of its own, which pays double.
given:
  spawn:
    - {prefab: seed, cell: [0, 2]}
    - {prefab: seed, cell: [1, 2]}
    - {prefab: sprout, cell: [3, 2]}
    - {prefab: sprout, cell: [4, 2]}
steps:
  - tap: {cell: [2, 2]}
  - wait: 1
  - expect: count(pieces) == 1 and in_cell(2, 2)[0].prefab == 'bluebell'
  - expect: combo == 2 and score == 10 + 2 * 30
