# A bomb clears two cells around it. Stone is not destroyed; it only falls.
level:
  ammo: [yellow]
  map: |
    G R B S B R G
     R G B G R B
    . . S X G . .
steps:
  - tap: {cell: [3, 2]}
  - wait: 2
  - expect: count(tagged('stone')) == 1 and in_cell(3, 0)[0].prefab == 'stone'
  - expect: sorted([p.prefab for p in pieces]) == ['blue', 'green', 'green', 'red', 'red', 'red', 'stone']
  - expect: events.cut_off == 1
