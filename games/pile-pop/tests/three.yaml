# Three alike stay, even beside another animal.
level: {place: []}
given:
  spawn:
    - {prefab: lion, at: [186, 822]}
    - {prefab: lion, at: [242, 822]}
    - {prefab: lion, at: [298, 822]}
    - {prefab: bear, at: [354, 822]}
steps:
  - wait: 2
  - expect: count(pieces) == 4 and score == 0
