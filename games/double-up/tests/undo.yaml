# Undo takes back the tiles, the score and the discovery, by its button or its key, also after reopening.
given:
  spawn:
    - {prefab: tile_16, cell: [0, 0]}
    - {prefab: tile_16, cell: [1, 0]}
steps:
  - swipe: left
  - settle: true
  - swipe: down
  - settle: true
  - reopen: true
  - click: undo
  - settle: true
  - expect: count(pieces) == 2 and piece_at([0, 0]).data.number == 32 and score == 32 and finest == 5
  - key: secondary
  - settle: true
  - expect: piece_at([0, 0]).data.number == 16 and piece_at([1, 0]).data.number == 16 and score == 0 and finest == 4
