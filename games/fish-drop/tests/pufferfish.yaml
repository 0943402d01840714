# The pufferfish is made and play goes on.
given:
  spawn:
    - {prefab: plane_fish, at: [270, 750]}
    - {prefab: plane_fish, at: [270, 540]}
steps:
  - wait: 2
  - expect: largest == 'golden_pufferfish' and count(pieces) == 1 and outcome == 'playing'
