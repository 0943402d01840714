# The booster is fired at once, and the bubbles that were loaded follow in their order.
level:
  ammo: [green, blue]
  map: |
    G B . . . R R . .
steps:
  - click: boosters
  - wait: 1
  - tap: [422, 466]
  - wait: 1
  - expect: cannon.supply.current == 'bomb' and stock_of('bomb') == 0
  - tap: {cell: [4, 0]}
  - wait: 2
  - expect: events.popped == 3 and not tagged('red')
  - expect: cannon.supply.current == 'green' and cannon.supply.next == 'blue'
