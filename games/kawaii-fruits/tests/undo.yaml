# Undo takes back a drop, with the star that it cost and the target that it made.
level: {targets: {strawberry: 2}, par: [0, 5]}
given:
  spawn:
    - {prefab: grape, at: [270, 830]}
steps:
  - tap: [270, 400]
  - wait: 2
  - expect: drops == 1 and stars == 2 and made.strawberry == 1
  - click: boosters
  - wait: 0.7
  - tap: [422, 594]   # Use, in the third row
  - wait: 0.1
  - expect: drops == 0 and stars == 3 and not made and stock_of('undo') == 0
