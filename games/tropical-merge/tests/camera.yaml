# The view starts close. After zooming and panning, a drag still finds its tiles.
steps:
  - wait: 1
  - expect: board.camera.shown > 1.8
  - click: zoom_out
  - drag: {from: {cell: [2, 3]}, to: [330, 520]}
  - wait: 0.5
  - expect: board.camera.shown < 1.6 and events.picked == 0
  - drag: {from: {cell: [2, 4]}, to: {cell: [2, 2]}}
  - expect: in_cell(2, 2)[0].prefab == 'banana_bunch'
