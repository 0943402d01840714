# Frozen pieces do not merge. A merge thaws those beside it, and leaves the rest.
level: {targets: {snow_globe: 1}}
given:
  spawn:
    - {prefab: frozen_snowflake, at: [118, 802]}
    - {prefab: frozen_snowflake, at: [213, 802]}
    - {prefab: berry, at: [287, 825]}
    - {prefab: berry, at: [295, 400]}
steps:
  - wait: 0.5
  - expect: count(tagged('frozen')) == 2 and events.merged == 0
  - wait: 1
  - expect: count(tagged('frozen')) == 1 and count(tagged('snowflake')) == 1 and events.merged == 1
