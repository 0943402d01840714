# More drops earn fewer stars.
level: {targets: {watermelon: 1}, par: [1, 2]}
steps:
  - drag: {from: [100, 400], to: [100, 400], seconds: 0.5}
  - expect: stars == 3
  - drag: {from: [270, 400], to: [270, 400], seconds: 0.5}
  - expect: stars == 2
  - drag: {from: [440, 400], to: [440, 400], seconds: 0.5}
  - expect: stars == 1
