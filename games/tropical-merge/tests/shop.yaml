# The shop sells energy, items and decorations.
given:
  set: {gold: 200}
steps:
  - click: shop
  - click: buy
  - expect: gold == 155 and energy == 90
  - tap: [270, 224]
  - click: buy
  - expect: gold == 147 and count(unblocked('banana')) == 4
  - tap: [426, 224]
  - click: buy
  - expect: gold == 87 and decorations == ['tiki_torch']
