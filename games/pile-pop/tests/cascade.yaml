# The bear that lay on the lions falls beside three more, for double points.
level: {place: []}
given:
  spawn:
    - {prefab: bear, at: [102, 822]}
    - {prefab: bear, at: [158, 822]}
    - {prefab: bear, at: [214, 822]}
    - {prefab: lion, at: [270, 822]}
    - {prefab: lion, at: [326, 822]}
    - {prefab: lion, at: [382, 822]}
    - {prefab: lion, at: [438, 822]}
    - {prefab: bear, at: [266, 766]}
steps:
  - wait: 2
  - expect: count(pieces) == 0 and combo == 2 and score == 40 + 80
