# A board with no move is dealt anew, for free and with no line ready-made.
level:
  map: |
    B G Y P O
    Y P O B G
    O B G Y P
    G Y P O B
    P O B G Y
steps:
  - settle: true
  - expect: events.shuffled == 1 and can_move() and moves == 60 and score == 0
  - expect: all(count(tagged(colour)) == 5 for colour in colours[1:])
