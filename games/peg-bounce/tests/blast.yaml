# A blast lights what is within its reach, and nothing further off.
level:
  greens: 0
  place:
    - {prefab: blast, at: [262, 400]}
    - {prefab: [blue, orange, blue], at: [262, 440], to: [262, 520], count: 3}
    - {prefab: orange, at: [40, 200]}
steps:
  - tap: [270, 400]
  - wait: 0.45
  - expect: count(tagged('lit')) == 3 and [peg.y for peg in tagged('blue')] == [520]
  - expect: score == 50 + 10 + 100 and count(tagged('ball')) == 1
