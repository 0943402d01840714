# A bomb pops what is near, of any kind, and spares the rest.
level: {place: []}
given:
  spawn:
    - {prefab: lion, at: [214, 822]}
    - {prefab: bear, at: [270, 822]}
    - {prefab: dino, at: [326, 822]}
    - {prefab: pig, at: [100, 822]}
    - {prefab: bomb, at: [270, 700]}
steps:
  - wait: 1.5
  - expect: count(pieces) == 1 and pieces[0].prefab == 'pig'
