# A line wipes one layer of stain, hits what is brittle beside it once, and opens a cage. Rock stays.
level:
  entities: {board: {without: gravity}}   # Nothing falls or is shuffled, so the gaps can be counted.
  rules: {without: unstick}
  goals: {stain: 2, wafer: 2, cage: 1}
  map: |
    B  G  Y  P  O
    Y  P  R  B  G
    r  RS Bs Y  P
    X  W  w  O  B
    P  O  B  G  Y
steps:
  - swap: [[0, 2], [0, 1]]
  - settle: true
  - expect: events.swapped == 0
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: piece_at([0, 2]).prefab == 'red' and not tagged('cage') and tagged('rock')
  - expect: has([1, 2], 'stain') and not tagged('thick_stain') and not floors([2, 2])
  - expect: has([1, 3], 'wafer') and is_free([2, 3])
  - expect: goals['stain'] == 1 and goals['wafer'] == 1 and goals['cage'] == 0 and outcome == 'playing'
