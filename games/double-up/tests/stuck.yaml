# A full board goes on while two can merge. Then it is lost, and even that can be undone.
given:
  spawn:
    - {prefab: tile_8, cell: [0, 0]}
    - {prefab: tile_8, cell: [1, 0]}
    - {prefab: tile_32, cell: [2, 0]}
    - {prefab: tile_64, cell: [3, 0]}
    - {prefab: tile_128, cell: [0, 1]}
    - {prefab: tile_256, cell: [1, 1]}
    - {prefab: tile_512, cell: [2, 1]}
    - {prefab: tile_128, cell: [3, 1]}
    - {prefab: tile_8, cell: [0, 2]}
    - {prefab: tile_16, cell: [1, 2]}
    - {prefab: tile_32, cell: [2, 2]}
    - {prefab: tile_64, cell: [3, 2]}
    - {prefab: tile_128, cell: [0, 3]}
    - {prefab: tile_256, cell: [1, 3]}
    - {prefab: tile_512, cell: [2, 3]}
    - {prefab: tile_128, cell: [3, 3]}
steps:
  - settle: true
  - expect: outcome == 'playing'
  - swipe: left
  - settle: true
  - wait: 2
  - expect: outcome == 'lost' and 'result' in dialogs() and best_scores == [16]
  - click: undo
  - settle: true
  - expect: outcome == 'playing' and not dialogs() and score == 0 and best_scores == []
  - swipe: left
  - settle: true
  - expect: outcome == 'lost'
  - click: undo   # before the result screen has come
  - wait: 2
  - expect: outcome == 'playing' and not dialogs()
