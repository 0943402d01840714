# The rainbow ball pops every ball of the kind that it hits, wherever they lie, for 10 each.
level: {place: []}
given:
  spawn:
    - {prefab: pig, at: [270, 822]}
    - {prefab: pig, at: [90, 815]}
    - {prefab: pig, at: [440, 820]}
    - {prefab: cat, at: [170, 822]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # Rainbow ball
  - wait: 0.6
  - tap: [270, 600]
  - wait: 1.5
  - expect: "[piece.prefab for piece in pieces] == ['cat']"
  - expect: score == 30 and 'rainbow_ball' in learnt
