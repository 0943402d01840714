# The second chance gives three balls, and pegs that move take up where they stopped.
level:
  balls: 1
  tables: {drives: {rows: {wheel: {at: [100, 300], radius: 50, turn: 20}}}}
  place: [{prefab: orange, at: [140, 300]}]
steps:
  - tap: [270, 400]
  - wait: 9
  - expect: outcome == 'lost'
  - click: second_chance
  - wait: 1
  - expect: outcome == 'playing' and balls == 3 and boosters_owned == 2
  - expect: driven_for < 3 and abs(tagged('orange')[0].y - 300 - 40 * sin(20 * driven_for)) < 4
  - tap: [270, 400]
  - expect: balls == 2
