# Two pufferfish vanish for a bonus.
given:
  spawn:
    - {prefab: golden_pufferfish, at: [270, 720]}
    - {prefab: golden_pufferfish, at: [270, 450]}
steps:
  - wait: 1
  - expect: count(pieces) == 0 and score == 20000 and outcome == 'playing'
