# The long aim lifts the guide's limits until the level ends, and cannot be wasted on it twice.
steps:
  - expect: cannon.guide.rebound == 140
  - click: boosters
  - click: use
  - tap: [100, 500]
  - wait: 1
  - expect: cannon.guide.rebound == none and cannon.guide.length == none
  - expect: stock_of('long_aim') == 0 and not booster_fits('long_aim')
  - reopen: true
  - expect: cannon.guide.rebound == none and cannon.guide.length == none
