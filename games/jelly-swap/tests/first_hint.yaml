# The swap that the first level's hand shows makes a line, and the hint then goes.
level: 1
steps:
  - drag: {from: [270, 520], to: [334, 520], seconds: 0.3}
  - settle: true
  - expect: has_swapped and moves == 19 and goals['red'] <= 12
