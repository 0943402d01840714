# What a request needs does not merge on by itself.
level:
  map: |
    b b b
    b b b
    b b b
given:
  set: {quest: 1}
steps:
  - tap: {cell: [1, 1]}
  - wait: 1
  - expect: owned('banana_bunch') == 3 and not owned('fruit_basket')
  - click: give
  - expect: quest == 2
