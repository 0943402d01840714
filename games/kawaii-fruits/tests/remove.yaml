# Remove takes out the chosen piece, even a frozen one, and no other.
level: {targets: {snow_globe: 1}}
given:
  spawn:
    - {prefab: frozen_snowflake, at: [150, 802]}
    - {prefab: bell, at: [400, 819]}
steps:
  - click: boosters
  - wait: 0.7
  - tap: [422, 466]   # Use, in the second row
  - wait: 0.7
  - tap: [150, 802]
  - expect: "[piece.prefab for piece in pieces] == ['bell'] and stock_of('pluck') == 0"
