# Remove takes out the chosen piece and no other, for no points.
given:
  spawn:
    - {prefab: clownfish, at: [180, 833]}
    - {prefab: blue_tang, at: [340, 825]}
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # Remove
  - wait: 0.6
  - tap: [180, 833]
  - expect: "[piece.prefab for piece in pieces] == ['blue_tang']"
  - expect: score == 0 and drops == 0 and stock_of('pluck') == 0
