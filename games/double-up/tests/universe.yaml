# The last tile can be made, and two of it stay apart.
given:
  spawn:
    - {prefab: tile_65536, cell: [0, 0]}
    - {prefab: tile_65536, cell: [1, 0]}
    - {prefab: tile_131072, cell: [2, 0]}
steps:
  - swipe: left
  - settle: true
  - expect: score == 131072 and finest == 17
  - swipe: left
  - settle: true
  - expect: count(tagged('tile_131072')) == 2 and outcome == 'playing'
