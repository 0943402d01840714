# Bubbles that reach the cannon's line lose.
level:
  ammo: [stone, stone, stone, stone, stone, stone]
  map: |
    S R S
     S S
    S R S
     S S
    S R S
     S S
    S R S
     S S
    S R S
     S S
    S R S
     S S
steps:
  - times: 6
    repeat:
      - tap: [270, 500]
      - wait: 1
  - expect: outcome == 'lost' and moves > 0
