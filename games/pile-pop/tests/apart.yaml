# Four alike with gaps of 12 units stay.
level: {place: []}
given:
  spawn:
    - {prefab: lion, at: [130, 822]}
    - {prefab: lion, at: [198, 822]}
    - {prefab: lion, at: [266, 822]}
    - {prefab: lion, at: [334, 822]}
steps:
  - wait: 2
  - expect: count(pieces) == 4 and score == 0
