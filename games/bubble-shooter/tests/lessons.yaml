# Each element on the board gets its card, one after another.
level:
  map: |
    R* S r X L W RC U H
steps:
  - expect: lesson == ['mark']
  - wait: 50
  - expect: count(learnt) == 9 and lesson == ['ghost']
