# Two grapes become a cherry, which merges with the cherry beside it.
given:
  spawn:
    - {prefab: grape, at: [254, 809]}
    - {prefab: grape, at: [286, 809]}
    - {prefab: cherry, at: [270, 770]}
steps:
  - wait: 1
  - expect: "[piece.prefab for piece in pieces] == ['orange']"
  - expect: score == 2 + 4
