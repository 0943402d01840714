# Shake brings a pair together that lay apart, and is used up.
level: {targets: {watermelon: 1}}
given:
  spawn:
    - {prefab: lime, at: [240, 820]}
    - {prefab: lime, at: [305, 820]}
steps:
  - wait: 1
  - expect: count(pieces) == 2
  - click: boosters
  - click: use
  - wait: 3
  - expect: count(tagged('apple')) == 1 and stock_of('shake') == 0 and drops == 0
