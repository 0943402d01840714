# A shake throws what was at rest, and is used up.
given:
  spawn:
    - {prefab: grape, at: [270, 808]}
steps:
  - wait: 0.5
  - click: boosters
  - wait: 0.6
  - tap: [422, 338]   # Shake
  - wait: 0.15
  - expect: pieces[0].speed > 150 and boosted and stock_of('shake') == 0
  - wait: 3
  - expect: events.jolt == 5 and count(pieces) == 1 and outcome == 'playing'
