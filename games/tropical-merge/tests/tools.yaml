# A tool clears its own kind of obstacle, and is used up.
level:
  map: |
    X a x
steps:
  - drag: {from: {cell: [1, 0]}, to: {cell: [0, 0]}}
  - expect: tagged('lava_rock') and tagged('stone_axe')
  - wait: 0.5
  - drag: {from: {cell: [1, 0]}, to: {cell: [2, 0]}}
  - expect: not tagged('stump') and not tagged('stone_axe') and energy == 80
