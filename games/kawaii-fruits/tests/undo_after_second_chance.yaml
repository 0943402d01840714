# Undo brings back neither the second chance nor the day's gift.
level:
  targets: {watermelon: 1}
  entities: {jar: {at: [270, 700], container: {height: 150}}}
given:
  set: {score: 10}
  spawn:
    - {prefab: honeydew, at: [170, 757]}
steps:
  - tap: [420, 400]
  - wait: 3.5
  - click: second_chance
  - click: boosters
  - wait: 0.7
  - tap: [422, 594]   # Use, in the third row
  - wait: 0.1
  - expect: drops == 0 and second_chance_taken and boosters_owned == 2
  - wait: 3.5
  - expect: outcome == 'lost' and boosters_owned == 2
