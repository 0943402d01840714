# A shrimp shrinks as a warning, and then hops.
mode: reef
given:
  spawn:
    - {prefab: shrimp_cat, at: [430, 800]}
    - {prefab: tiki_fish, at: [290, 790]}
steps:
  - wait: 2.5
  - expect: tagged('shrimp_cat')[0].scale < 1 and events.acted == 0
  - wait: 0.4
  - expect: events.acted == 1 and tagged('shrimp_cat')[0].y < 740
