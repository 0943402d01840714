# A release below the cannon cancels, and the aim stays ten degrees above level.
level:
  map: |
    R G B
steps:
  - drag: {from: [270, 500], to: [270, 900]}
  - expect: events.fired == 0
  - tap: [530, 835]
  - expect: events.fired == 1 and cannon.angle == 80
