# A result that completes a group merges in turn, at the drop tile.
level:
  map: |
    b b . B
    . . B .
    . . . b
given:
  set: {quest: 2}
steps:
  - drag: {from: {cell: [3, 2]}, to: {cell: [2, 0]}}
  - wait: 1
  - expect: in_cell(2, 0)[0].prefab == 'fruit_basket'
  - expect: events.merged == 2 and count(pieces) == 1 and stars == 3
