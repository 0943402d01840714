# A triple shot fans out, costs one ball, and lasts for one shot.
level: {place: [{prefab: orange, at: [40, 200]}]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # Use, in the second row
  - tap: [270, 400]
  - wait: 0.4
  - expect: sorted([round(ball.x / 90) for ball in tagged('ball')]) == [2, 3, 4] and balls == 9
  - wait: 4
  - tap: [270, 400]
  - expect: count(tagged('ball')) == 1 and events.fired == 2
