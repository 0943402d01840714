# A ruin tells its chapter. A restored building makes things, and more once upgraded.
given:
  set: {quest: 5, gold: 100}
steps:
  - wait: 1
  - {times: 3, repeat: [click: zoom_out, wait: 0.5]}
  - expect: state_of(tagged('lighthouse')[0])[:9] == 'Chapter 4'
  - tap: [176, 372]
  - expect: owned('spark_berry') == 1
  - click: upgrade
  - clock: 1800
  - tap: [176, 372]
  - expect: gold == 0 and owned('spark_berry') == 3
