# At rest, a gap of 5 units counts as contact.
level: {place: []}
given:
  spawn:
    - {prefab: lion, at: [100, 822]}
    - {prefab: lion, at: [161, 822]}
    - {prefab: lion, at: [222, 822]}
    - {prefab: lion, at: [283, 822]}
steps:
  - wait: 2
  - expect: count(pieces) == 0 and score == 40
