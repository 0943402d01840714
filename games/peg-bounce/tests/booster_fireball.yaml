# The booster loads a fireball, and no booster can be used in mid-shot.
level: {greens: 0, place: [{prefab: blue, at: [270, 300], to: [270, 420], count: 4}, {prefab: orange, at: [40, 200]}]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 338]   # Use, in the first row
  - expect: stock_of('fireball') == 0 and boosted
  - tap: [270, 400]
  - wait: 0.5
  - expect: count(tagged('lit_blue')) == 4 and not booster_fits('lightning')
