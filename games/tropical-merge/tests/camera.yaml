# After zooming and panning, a drag still finds its tiles.
steps:
  - click: zoom_in
  - drag: {from: [270, 230], to: [330, 260]}
  - wait: 0.5
  - expect: board.camera.shown == 1.3 and board.camera.pan.x > 40
  - drag: {from: {cell: [2, 4]}, to: {cell: [2, 2]}}
  - expect: in_cell(2, 2)[0].prefab == 'banana_bunch'
