# Two watermelons vanish for the bonus, and play goes on.
given:
  spawn:
    - {prefab: watermelon, at: [270, 700]}
    - {prefab: watermelon, at: [270, 460]}
steps:
  - wait: 1
  - expect: count(pieces) == 0 and score == 10000 and outcome == 'playing'
