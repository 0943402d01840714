# Two seeds stay apart. The third makes one sprout, in the plot that was planted last.
steps:
  - tap: {cell: [0, 2]}
  - tap: {cell: [1, 2]}
  - wait: 0.5
  - expect: count(pieces) == 2 and score == 0 and count(free_cells()) == 17
  - drag: {from: [270, 756], to: {cell: [2, 2]}, seconds: 0.3}
  - wait: 0.5
  - expect: count(pieces) == 1 and in_cell(2, 2)[0].prefab == 'sprout'
  - expect: score == 10 and finest == 2
