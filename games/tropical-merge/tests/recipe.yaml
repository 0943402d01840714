# Two different ingredients make a new thing, once a request has taught how.
level:
  map: |
    L B .
given:
  set: {chains_met: [birdhouses]}
steps:
  - drag: {from: {cell: [0, 0]}, to: {cell: [1, 0]}}
  - expect: "[piece.prefab for piece in pieces] == tiers('birdhouses')[:1]"
