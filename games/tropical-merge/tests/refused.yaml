# Clouds, weeds and the sea refuse an item, and what is under weeds stays put.
level:
  map: |
    b f bw .
steps:
  - drag: {from: {cell: [0, 0]}, to: {cell: [1, 0]}}
  - drag: {from: {cell: [0, 0]}, to: {cell: [2, 0]}}
  - drag: {from: {cell: [0, 0]}, to: [270, 260]}
  - drag: {from: {cell: [2, 0]}, to: {cell: [3, 0]}}
  - expect: events.refused == 3 and events.picked == 3
  - expect: in_cell(0, 0)[0].prefab == 'banana'
  - expect: in_cell(2, 0)[0].prefab == 'banana'
