# A shot that makes four pops them, for 40 points.
level: {place: [], entities: {cannon: {supply: {opening: [lion]}}}}
given:
  spawn:
    - {prefab: lion, at: [214, 822]}
    - {prefab: lion, at: [270, 822]}
    - {prefab: lion, at: [326, 822]}
steps:
  - tap: [272, 600]
  - wait: 2
  - expect: events.popped == 4 and count(pieces) == 0 and score == 40 and has_fired
