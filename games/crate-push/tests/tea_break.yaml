# Ten steps come off the count, which wins the third star back.
level: first_shift
given:
  set: {steps: 10}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # the third Use
  - settle: true
  - expect: steps == 0 and stock_of('breather') == 0
  - swipe: right
  - settle: true
  - swipe: right
  - settle: true
  - swipe: right
  - settle: true
  - expect: outcome == 'won' and stars == 3
