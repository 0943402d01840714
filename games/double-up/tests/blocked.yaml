# A move that changes nothing brings no tile, and leaves nothing to undo.
given:
  spawn:
    - {prefab: tile_2, cell: [0, 0]}
    - {prefab: tile_4, cell: [1, 0]}
steps:
  - swipe: left
  - key: up
  - settle: true
  - expect: count(pieces) == 2 and events.blocked == 2 and not can_undo()
  - swipe: right
  - settle: true
  - expect: count(pieces) == 3
