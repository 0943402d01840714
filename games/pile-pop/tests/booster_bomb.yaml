# The bomb booster is fired next, with its lesson, and costs no dealt ball.
level: {place: [], entities: {cannon: {supply: {opening: [lion, bear]}}}}
given:
  spawn:
    - {prefab: pig, at: [270, 822]}
    - {prefab: cat, at: [326, 822]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 338]   # Bomb
  - wait: 0.6
  - expect: cannon.supply.current == 'bomb' and lesson == ['bomb'] and stock_of('bomb') == 0
  - tap: [270, 600]
  - wait: 1.5
  - expect: count(pieces) == 0 and [cannon.supply.current, cannon.supply.next] == ['lion', 'bear']
