# Of three alike, the two at the far side merge. Played by keys.
given:
  spawn:
    - {prefab: tile_8, cell: [0, 0]}
    - {prefab: tile_8, cell: [0, 1]}
    - {prefab: tile_8, cell: [0, 2]}
steps:
  - key: down
  - settle: true
  - expect: piece_at([0, 3]).data.number == 16 and piece_at([0, 2]).data.number == 8 and score == 16
