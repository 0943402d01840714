# An item in the way moves aside.
level:
  map: |
    b . t .
steps:
  - drag: {from: {cell: [0, 0]}, to: {cell: [2, 0]}}
  - expect: in_cell(2, 0)[0].prefab == 'banana'
  - expect: in_cell(1, 0)[0].prefab == 'twig'
