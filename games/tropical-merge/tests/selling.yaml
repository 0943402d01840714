# A sale can be undone, and coins are collected by a tap.
level:
  map: |
    B c .
steps:
  - drag: {from: {cell: [0, 0]}, to: [60, 900]}
  - expect: gold == 2 and count(pieces) == 1
  - click: undo
  - expect: gold == 0 and count(pieces) == 2
  - tap: {cell: [1, 0]}
  - expect: gold == 8 and count(pieces) == 1
