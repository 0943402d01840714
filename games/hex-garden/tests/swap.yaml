# The Next packet exchanges the plant on the stump for the coming one.
steps:
  - tap: {cell: [0, 2]}
  - tap: {cell: [4, 2]}
  - expect: stump.supply.current == 'seed' and stump.supply.next == 'sprout'
  - click: swap
  - tap: {cell: [2, 2]}
  - expect: in_cell(2, 2)[0].prefab == 'sprout' and stump.supply.current == 'seed'
