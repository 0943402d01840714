# A falling fish keeps to its guide, whatever the current.
mode: reef
steps:
  - wait: 3
  - tap: [200, 500]
  - wait: 0.9
  - expect: surge > 0 and pieces[0].y > 700 and abs(pieces[0].x - 200) < 1
