# Fruit above the rim for over two seconds loses the level.
level:
  targets: {orange: 1}
  entities: {jar: {at: [270, 700], container: {height: 150}}}
given:
  spawn:
    - {prefab: watermelon, at: [270, 738]}
steps:
  - wait: 2
  - expect: outcome == 'playing'
  - wait: 0.05
  - expect: outcome == 'lost'
