# Undo takes a drop back with its merge, and stays used up.
level: {entities: {dropper: {supply: {opening: [grape, cherry]}}}}
given:
  spawn:
    - {prefab: grape, at: [270, 808]}
steps:
  - tap: [270, 500]
  - wait: 1.5
  - expect: score == 2
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # Undo
  - expect: "[piece.prefab for piece in pieces] == ['grape']"
  - expect: score == 0 and dropper.supply.current == 'grape' and stock_of('undo') == 0 and boosted
