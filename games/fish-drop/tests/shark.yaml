# Outside the reef, the shark eats nothing.
given:
  spawn:
    - {prefab: shark, at: [270, 774]}
    - {prefab: clownfish, at: [300, 620]}
steps:
  - wait: 1
  - expect: count(pieces) == 2 and score == 0
