# The meter shows the stars of a win with the shot in flight, or else with the next one.
level: {balls: 5, place: [{prefab: orange, at: [40, 200]}]}
steps:
  - expect: star_share == 3
  - tap: [270, 400]
  - expect: balls == 4 and star_share == 3
  - wait: 2
  - expect: balls == 4 and star_share == 2.5
