# What a scenario is given counts from the start, and fixed shots change too once their colour goes.
level: {map: ". . . . . . G"}
given:
  set: {ammo: [red, green, green, red], moves: 3}
  spawn:
    - {prefab: red, cell: [2, 0]}
    - {prefab: red, cell: [4, 0]}
steps:
  - expect: left == 3 and budget == 3 and cannon.supply.current == 'red'
  - tap: {cell: [3, 0]}
  - wait: 2
  - tap: {cell: [0, 0]}
  - wait: 2
  - expect: colours == ['green'] and cannon.supply.next == 'green'
