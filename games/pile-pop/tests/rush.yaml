# In Rush a combo multiplies once, by five at most, and time ends the show.
mode: rush
level: {place: []}
given:
  set: {combo: 5, combo_until: 1, time_limit: 2}
  spawn:
    - {prefab: lion, at: [186, 822]}
    - {prefab: lion, at: [242, 822]}
    - {prefab: lion, at: [298, 822]}
    - {prefab: lion, at: [354, 822]}
steps:
  - wait: 1
  - expect: score == 5 * 40 and combo_words == 'Combo x5'
  - wait: 1.2
  - expect: outcome == 'won'
