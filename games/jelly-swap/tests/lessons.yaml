# An obstacle has its card at the start, and a special when it is first made. Each comes once.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  map: |
    B G Y P O
    Y P R B G
    R R G R P
    G Y P O B
    P O B G X
steps:
  - settle: true
  - expect: lesson == ['rock']
  - wait: 6.1
  - expect: not lesson
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: lesson == ['striped']
  - wait: 6.1
  - expect: not lesson and count(learnt) == 2
