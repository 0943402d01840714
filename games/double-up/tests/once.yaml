# A tile merges once in a move, the score is the sum of what is made, and one new tile comes.
given:
  spawn:
    - {prefab: tile_2, cell: [0, 0]}
    - {prefab: tile_2, cell: [1, 0]}
    - {prefab: tile_4, cell: [2, 0]}
    - {prefab: tile_8, cell: [3, 0]}
    - {prefab: tile_4, cell: [0, 1]}
    - {prefab: tile_4, cell: [1, 1]}
    - {prefab: tile_4, cell: [2, 1]}
    - {prefab: tile_4, cell: [3, 1]}
steps:
  - settle: true
  - expect: count(pieces) == 8
  - drag: {from: [270, 500], to: [120, 500], seconds: 0.1}
  - settle: true
  - expect: piece_at([0, 0]).data.number == 4 and piece_at([1, 0]).data.number == 4 and piece_at([2, 0]).data.number == 8
  - expect: piece_at([0, 1]).data.number == 8 and piece_at([1, 1]).data.number == 8
  - expect: score == 4 + 8 + 8 and count(pieces) == 5 + 1
