# Collecting a season's things wins its three prizes.
level:
  map: |
    . . . .
given:
  spawn:
    - {prefab: firework, cell: [0, 0]}
    - {prefab: firework, cell: [3, 0]}
steps:
  - clock: 10000000
  - wait: 0.5
  - tap: {cell: [0, 0]}
  - expect: prizes_won == 2
  - tap: {cell: [3, 0]}
  - expect: decorations == ['wind_sock']
