# In Rush a combo lasts from planting to planting, and multiplies once, by five at most.
mode: rush
given:
  set: {combo: 3, combo_until: 4}
  spawn:
    - {prefab: seed, cell: [0, 2]}
    - {prefab: seed, cell: [1, 2]}
    - {prefab: seed, cell: [1, 0]}
    - {prefab: seed, cell: [2, 0]}
    - {prefab: seed, cell: [1, 4]}
    - {prefab: seed, cell: [2, 4]}
steps:
  - tap: {cell: [2, 2]}
  - wait: 2
  - expect: combo == 4 and score == 40
  - tap: {cell: [3, 0]}
  - wait: 2
  - tap: {cell: [3, 4]}
  - wait: 1
  - expect: combo_words == 'Combo x5' and score == 40 + 50 + 50
