# While the overflow alarm is on, the current and the creatures keep still.
mode: reef
level:
  prefabs: {snag: {extends: ball, body: {motion: fixed}}}
  entities: {jar: {zone: {alarm: 0.01}}}
given:
  spawn:
    - {prefab: shrimp_cat, at: [270, 816]}
    - {prefab: snag, at: [270, 300]}
steps:
  - wait: 2.9
  - expect: not lively and events.acted == 0 and pieces[0].scale == 1 and abs(pieces[0].x - 270) < 1
  - wait: 0.3
  - expect: outcome == 'lost'
