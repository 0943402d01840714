# A plant cannot be moved or planted over, and nothing is planted outside the bed. None of it costs the deal.
given:
  spawn:
    - {prefab: tulip, cell: [2, 2]}
steps:
  - drag: {from: {cell: [2, 2]}, to: {cell: [0, 2]}, seconds: 0.3}
  - tap: {cell: [2, 2]}
  - drag: {from: [270, 756], to: {cell: [2, 2]}, seconds: 0.3}
  - drag: {from: [270, 756], to: [60, 260], seconds: 0.3}
  - wait: 0.5
  - expect: count(pieces) == 1 and in_cell(2, 2)[0].prefab == 'tulip'
  - expect: events.refused == 2 and stump.supply.dealt == 2
