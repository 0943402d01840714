# An undo gives no time back, and there is none once the time is up.
mode: rush
given:
  set: {time_limit: 3}
  spawn:
    - {prefab: tile_2, cell: [0, 0]}
    - {prefab: tile_4, cell: [1, 1]}
steps:
  - swipe: right
  - settle: true
  - wait: 2
  - click: undo
  - settle: true
  - expect: outcome == 'playing' and count(pieces) == 2
  - swipe: right
  - wait: 1
  - expect: out_of_time
  - key: secondary
  - wait: 2
  - key: secondary
  - expect: out_of_time and events.undone == 1 and dialogs() == ['result']
