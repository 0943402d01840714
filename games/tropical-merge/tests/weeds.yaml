# A merge clears what is beside it, and a tap clears the rest for energy.
level:
  map: |
    b b b w v
steps:
  - tap: {cell: [0, 0]}
  - expect: not tagged('weeds') and tagged('vines')
  - tap: {cell: [4, 0]}
  - expect: not tagged('vines') and energy == 74
