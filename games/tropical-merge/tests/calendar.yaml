# Each day brings three tasks and one gift. Seasons follow the date.
steps:
  - click: tasks
  - click: claim
  - expect: count(dailies) == 3 and 'gift' in claimed_today and not season
  - clock: -86400
  - wait: 0.5
  - expect: "'gift' in claimed_today"
  - clock: 10000000
  - wait: 0.5
  - expect: not claimed_today and season == 'summer'
  - clock: 15300000
  - wait: 0.5
  - expect: today()[:7] == '2031-01' and season == 'winter'
