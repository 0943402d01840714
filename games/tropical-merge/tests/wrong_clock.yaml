# A clock that was a year ahead freezes nothing, and flipping it pays nothing twice.
steps:
  - clock: 31536000
  - wait: 0.5
  - click: tasks
  - click: claim
  - times: 2
    repeat: [clock: -31536000, wait: 0.5, reopen: true, clock: 31536000, wait: 0.5]
  - clock: -31536000
  - expect: "'gift' in claimed_today"
  - clock: 86400
  - wait: 0.5
  - expect: not claimed_today and today() == '2030-03-18'
