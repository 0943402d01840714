# In low gravity a drop is still in the air after a second, and a card says why.
level: moonwalk
steps:
  - tap: [270, 400]
  - wait: 1
  - expect: min(piece.y for piece in pieces) < 600 and lesson == ['low_gravity']
