# Remove takes out the chosen piece and no other, for no points.
given:
  spawn:
    - {prefab: grape, at: [180, 808]}
    - {prefab: cherry, at: [340, 800]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # Remove
  - wait: 0.6
  - tap: [180, 808]
  - expect: "[piece.prefab for piece in pieces] == ['cherry']"
  - expect: score == 0 and drops == 0 and stock_of('pluck') == 0
