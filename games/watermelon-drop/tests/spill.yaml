# A fruit outside the jar ends the game at once. The result rates the score and offers another go.
given:
  set: {score: 3500}
  spawn:
    - {prefab: grape, at: [15, 310]}
steps:
  - wait: 0.3
  - expect: outcome == 'lost' and rating == 'B'
  - tap: [270, 400]
  - expect: drops == 0
  - wait: 2
  - click: play_again
  - expect: outcome == 'playing' and score == 0 and count(pieces) == 0
