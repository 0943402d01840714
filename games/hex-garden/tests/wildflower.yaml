# A wildflower comes into the hand with its lesson, joins the finer of two pairs, and costs no dealt plant.
given:
  spawn:
    - {prefab: seed, cell: [0, 2]}
    - {prefab: seed, cell: [1, 2]}
    - {prefab: tulip, cell: [3, 2]}
    - {prefab: tulip, cell: [4, 2]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # Wildflower
  - expect: stump.supply.current == 'wildflower' and lesson == ['wildflower']
  - wait: 0.5
  - tap: {cell: [2, 2]}
  - wait: 1
  - expect: in_cell(2, 2)[0].prefab == 'sunflower' and count(tagged('seed')) == 2 and score == 200
  - expect: stump.supply.dealt == 2 and stock_of('wild') == 0
