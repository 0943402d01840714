# A shelf holds a piece up, a ramp rolls one off, and a divider keeps a pair apart.
level:
  targets: {watermelon: 1}
  place:
    - {prefab: shelf, at: [400, 500]}
    - {prefab: ramp, at: [135, 500]}
    - {prefab: divider, at: [270, 760]}
given:
  spawn:
    - {prefab: apple, at: [400, 450]}
    - {prefab: grape, at: [110, 450]}
    - {prefab: lime, at: [232, 820], velocity: [200, 0]}
    - {prefab: lime, at: [308, 820], velocity: [-200, 0]}
steps:
  - wait: 3
  - expect: tagged('apple')[0].y < 500 and tagged('grape')[0].y > 700 and count(tagged('lime')) == 2
