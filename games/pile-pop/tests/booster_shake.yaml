# A shake lifts what was at rest, and is used up.
level: {place: []}
given:
  spawn:
    - {prefab: pig, at: [270, 822]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # Shake
  - wait: 0.15
  - expect: pieces[0].y < 814 and stock_of('shake') == 0
  - wait: 2
  - expect: events.jolt == 5 and count(pieces) == 1
