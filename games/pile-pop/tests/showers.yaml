# Three balls rain in after 10 seconds, and act 2 starts after 40.
level: {place: []}
steps:
  - wait: 9.5
  - expect: count(pieces) == 0
  - wait: 1
  - expect: count(pieces) == 3 and act == 1
  - wait: 30
  - expect: act == 2
