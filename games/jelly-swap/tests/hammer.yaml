# The hammer deals one hit, for no move, and fudge does not spread. It spares rock.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  goals: {wafer: 1}
  map: |
    B G Y P O
    Y P R B G
    R R G Y P
    X W P O F
    P O B G Y
steps:
  - click: boosters
  - wait: 0.6
  - click: use
  - wait: 0.6
  - tap: {cell: [0, 3]}
  - expect: dialogs() == ['booster_aim']
  - tap: {cell: [1, 3]}
  - settle: true
  - expect: has([1, 3], 'wafer') and moves == 60 and count(tagged('fudge')) == 1 and outcome == 'playing'
  - wait: 1
  - expect: stock_of('hammer') == 0
