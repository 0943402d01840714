# Rapid fire at both walls in a late act loses, and every ball stays in the tank.
given:
  set: {act: 20, score: 4000}
steps:
  - times: 45
    repeat:
      - tap: [5, 280]
      - wait: 0.46
      - tap: [535, 280]
      - wait: 0.46
      - expect: all(40 < p.x < 500 and p.y < 850 for p in pieces)
  - expect: outcome == 'lost' and rating == 'A'
  - click: play_again
  - expect: outcome == 'playing' and score == 0 and act == 1
