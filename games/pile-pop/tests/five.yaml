# Five pay 100, and only once.
level: {place: []}
given:
  spawn:
    - {prefab: dino, at: [158, 822]}
    - {prefab: dino, at: [214, 822]}
    - {prefab: dino, at: [270, 822]}
    - {prefab: dino, at: [326, 822]}
    - {prefab: dino, at: [382, 822]}
steps:
  - wait: 2
  - expect: count(pieces) == 0 and score == 100 and events.matched == 1
