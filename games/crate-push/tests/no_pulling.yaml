# A crate stays behind when the keeper walks away.
level:
  map: |
    W W W W W W
    W g . K C W
    W W W W W W
steps:
  - swipe: left
  - settle: true
  - expect: has([2, 1], 'keeper') and has([4, 1], 'crate')
