# Two merges in a move are one link, and a move that makes no 16 breaks the chain.
mode: rush
given:
  spawn:
    - {prefab: tile_64, cell: [0, 0]}
    - {prefab: tile_64, cell: [1, 0]}
    - {prefab: tile_128, cell: [0, 1]}
    - {prefab: tile_128, cell: [1, 1]}
    - {prefab: tile_512, cell: [0, 3]}
steps:
  - swipe: left
  - settle: true
  - expect: events.link == 1 and score == 128 + 256 and time < combo_until
  - swipe: right
  - settle: true
  - expect: events.link == 1 and time > combo_until
