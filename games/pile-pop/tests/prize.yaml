# The third link of a combo loads a bomb.
level: {place: []}
given:
  set: {combo: 2, combo_until: 1}
  spawn:
    - {prefab: lion, at: [186, 822]}
    - {prefab: lion, at: [242, 822]}
    - {prefab: lion, at: [298, 822]}
    - {prefab: lion, at: [354, 822]}
steps:
  - wait: 0.5
  - expect: score == 120 and cannon.supply.next == 'bomb'
