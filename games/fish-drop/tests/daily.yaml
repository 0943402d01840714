# Daily has the date's deal and no boosters, and a finished game starts a streak.
mode: daily
given:
  set: {score: 10}
  spawn:
    - {prefab: ball, at: [270, 300]}
level: {prefabs: {ball: {body: {motion: fixed}}}}
steps:
  - expect: deal_of_today() and not boosters_allowed
  - wait: 3.5
  - expect: outcome == 'lost' and streak == 1
