# A flame peg loads one fireball, which goes straight through a column of pegs.
level:
  greens: 0
  place:
    - {prefab: flame, at: [60, 700]}
    - {prefab: blue, at: [270, 300], to: [270, 600], count: 8}
    - {prefab: orange, at: [40, 200]}
given:
  spawn: [{prefab: ball, at: [56, 660]}]
steps:
  - wait: 4
  - expect: cannon.supply.current == 'fireball' and count(tagged('blue')) == 8
  - tap: [270, 400]
  - wait: 0.65
  - expect: count(tagged('lit_blue')) == 8 and abs(tagged('fireball')[0].x - 270) < 1
  - expect: cannon.supply.current == 'ball'
  - wait: 3
  - expect: not tagged('ball') and not tagged('lit')
