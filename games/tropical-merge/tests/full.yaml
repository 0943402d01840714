# On a full board two items swap, a spawn is free and says why, and rewards wait.
level:
  map: |
    b t s
steps:
  - drag: {from: {cell: [0, 0]}, to: {cell: [2, 0]}}
  - expect: in_cell(2, 0)[0].prefab == 'banana'
  - expect: in_cell(0, 0)[0].prefab == 'seashell'
  - click: spawn
  - expect: energy == 80 and events.say == 1
  - click: tasks
  - click: claim
  - click: close
  - expect: waiting == ['coin_stack'] and energy == 95
  - drag: {from: {cell: [1, 0]}, to: [60, 900]}
  - click: queue
  - expect: in_cell(1, 0)[0].prefab == 'coin_stack'
  - expect: not waiting
