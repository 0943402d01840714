# Three in a row wait for a move; corners do not join; a tap is a move.
level:
  map: |
    b b b .
    . . . b
steps:
  - wait: 1
  - expect: events.merged == 0
  - tap: {cell: [1, 0]}
  - expect: in_cell(1, 0)[0].prefab == 'banana_bunch'
  - expect: in_cell(3, 1)[0].prefab == 'banana'
