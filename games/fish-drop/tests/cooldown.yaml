# Drops are half a second apart, however fast one taps.
steps:
  - tap: [150, 500]
  - tap: [400, 500]
  - wait: 0.45
  - expect: drops == 1
  - wait: 0.02
  - expect: drops == 2 and dropper.x == 400
