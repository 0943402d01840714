# A second chance also clears the line, even of stone, so that the next shot does not lose again.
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
  - wait: 2
  - click: second_chance
  - wait: 1
  - expect: outcome == 'playing' and score == 0 and max(p.y for p in tagged('cell')) < 650
  - tap: [270, 500]
  - wait: 2
  - expect: outcome == 'playing' and verdict == 'playing' and moves == budget + 5 - events.fired
