# Undo takes a drop back with its merge, and stays used up.
level: {entities: {dropper: {supply: {opening: [clownfish, blue_tang]}}}}
given:
  spawn:
    - {prefab: clownfish, at: [270, 833]}
steps:
  - tap: [270, 500]
  - wait: 1.5
  - expect: score == 2
  - click: boosters
  - wait: 0.6
  - tap: [422, 594]   # Undo
  - expect: "[piece.prefab for piece in pieces] == ['clownfish']"
  - expect: score == 0 and dropper.supply.current == 'clownfish' and stock_of('undo') == 0 and boosted
