# A drive carries only its own pegs, and one that is lit keeps its place in the row.
level:
  greens: 0
  tables: {drives: {rows: {sway: {box: [200, 200, 400, 420], swing: [40, 0], seconds: 4}}}}
  place: [{prefab: blue, at: [240, 400], to: [340, 220], count: 2}, {prefab: orange, at: [40, 200]}]
steps:
  - tap: [270, 400]
  - wait: 1
  - expect: abs(tagged('blue')[0].x - 380) < 2 and abs(tagged('lit_blue')[0].x - 280) < 2
  - expect: tagged('orange')[0].at == [40, 200]
