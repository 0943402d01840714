# Lightning on the last orange pegs wins, with no ball for the bonus buckets.
level: {place: [{prefab: orange, at: [100, 300], to: [100, 700], count: 2}]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # Use, in the third row
  - wait: 2
  - expect: outcome == 'won' and score == 200 + 10 * 1000
