# The opening pile pops nothing by itself.
steps:
  - wait: 5
  - expect: count(pieces) == 12 and score == 0
