# Lightning takes the three lowest orange pegs, and costs no ball.
level: {place: [{prefab: orange, at: [100, 300], to: [100, 700], count: 5}]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # Use, in the third row
  - wait: 2
  - expect: "[peg.y for peg in pieces] == [300, 400] and score == 300 and balls == 10 and not turn.lull.busy"
