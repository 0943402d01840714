# A squid jets upward with another fish on its back, and is its own size afterwards.
mode: reef
given:
  spawn:
    - {prefab: squid, at: [420, 790]}
    - {prefab: blue_tang, at: [440, 690]}
steps:
  - wait: 4.5
  - expect: tagged('squid')[0].y > 770 and events.acted == 0
  - wait: 0.6
  - expect: events.acted == 1 and tagged('squid')[0].y < 660 and tagged('squid')[0].scale == 1
  - wait: 2
  - expect: tagged('squid')[0].y > 700 and outcome == 'playing'
