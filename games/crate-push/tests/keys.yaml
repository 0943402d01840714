# The arrows walk, and X undoes. Two steps over a par of 3 leave one star.
level: first_shift
steps:
  - key: right
  - key: up
  - key: right
  - settle: true
  - key: secondary
  - settle: true
  - expect: steps == 2 and has([2, 1], 'keeper')
  - key: down
  - key: right
  - key: right
  - settle: true
  - expect: outcome == 'won' and steps == 5 and stars == 1 and score == 980
