# The posts and the beam hold even the fastest ball.
level: {place: [{prefab: orange, at: [270, 800]}]}
given:
  spawn:
    - {prefab: ball, at: [60, 200], velocity: [-1500, -1500]}
    - {prefab: ball, at: [480, 300], velocity: [1500, 0]}
steps:
  - times: 20
    repeat:
      - wait: 0.04
      - expect: count(tagged('ball')) == 2 and all(14 < b.x < 526 and b.y > 100 for b in tagged('ball'))
