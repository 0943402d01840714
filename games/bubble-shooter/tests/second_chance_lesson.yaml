# A card that was up when the level was lost does not stay for good after a second chance.
level:
  ammo: [green]
  moves: 1
  map: |
    S . . . R R .
steps:
  - tap: {cell: [2, 0]}
  - wait: 3
  - expect: outcome == 'lost' and lesson == ['stone']
  - click: second_chance
  - wait: 7
  - expect: outcome == 'playing' and lesson == []
