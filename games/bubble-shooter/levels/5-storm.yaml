# Storm, levels 41-50: lightning and rainbows.
levels:
  first_strike:   # Lightning clears its whole row and drops all that hangs below.
    moves: 30
    prizes: [bomb, lightning]
    map: |
      R R R B B B G G G Y Y
       R R B B B G G G Y Y
      O O P P P Y Y R R B B
       O P P P Y Y R R B L
      G G Y Y O O B B P P .
       G Y Y O O B B P . .
      L R R G G P P O O . .

  thundercloud:   # A pop beside the bolt sets it off inside the cloud.
    moves: 30
    prizes: [bomb, lightning]
    map: |
      . B B B P P P G G G .
       B B B P P P P G G G
      O O Y Y R R R O O B B
       O O Y Y L R R O O B
      . P P P G G G Y Y Y .
       . . P P G G Y Y . .
      . . B . Y Y . . B . .
       . . . . Y . . . . .
      . . . Y Y Y Y . . . .
       . . . . . Y . . . .
      . . . . . Y . . . . .

  lightning_rods:   # Two stone rods guard the bolts beside the marked roof.
    moves: 30
    prizes: [bomb, lightning]
    map: |
      G G R* R R O B B* B Y Y
       G G R R O O B B Y Y
      P P L Y Y Y G G L O O
       P P S Y Y G G S O O
      B B . S R R R S . P P
       B B S . R R . S P P
      Y Y Y . O O O . G G G
       Y Y . P P P P . G G
      R R . . B B B . . R R

  tornado:   # A tall twisting funnel with a bolt at each bend.
    moves: 31
    prizes: [bomb, lightning]
    map: |
      R R R O O O G G G B B
       R R O O O G G G B B
      . Y Y Y P P P R R R .
       . Y Y P P P R R L .
      . . B B B G G O O . .
       . . B B G G O O . .
      . . . R R Y Y P P . .
       . . . L R Y Y P . .
      . . . O O B B B . . .
       . . O O G G . . . .
      . . P P G G . . . . .
       . . P P R . . . . .
      . . . R R Y . . . . .
       . . . Y Y . . . . .
      . . . . Y . . . . . .

  hailstorm:   # Frozen stones fall from a cloud with a bolt at either edge.
    moves: 31
    prizes: [bomb, lightning]
    map: |
      P P P B B O O G G R R
       P P B B B O O G G R
      Y Y R R G G P P B B B
       L Y R R G G P P B L
      . O O . Y Y Y . O O .
       . b . . r r . . g .
      . b b . r r r . g g .
       . b . . . . . . g .
      . Y Y . . . . . P P .
       . y y . . . . p p .

  after_the_rain:   # A rainbow bubble matches any colour on either side of it.
    moves: 31
    ammo: [red, blue]
    map: |
      R R R G G G Y Y Y B B
       R R G G G Y Y Y B B
      P P P O O W P P O O O
       P P O O B B P P O O
      Y Y W R R B G G W R R
       Y Y . R R G G . R R

  rainbow_arch:   # Bands of colour bend over wild bubbles at their feet.
    moves: 31
    map: |
      B B B R R R R R P P P
       B B R O O O O R P P
      G G R O Y Y Y O R G G
       G R O Y G G Y O R G
      . R O Y G B G Y O R .
       R O Y G . . G Y O R
      W O Y W . . . W Y O W
       P P . . . . . . B B
      P P P . . . . . B B B

  umbrella:   # Rain on a ribbed canopy, with the marked drops above it.
    moves: 32
    map: |
      B* B B G G P* P Y Y B B*
       B B . G P P Y . B B
      . . . R R W O O . . .
       . . R R Y Y O O . .
      . R R W Y Y Y W O O .
       G G P P Y Y B B G G
      G G P P . S . B B G G
       . . . . S . . . . .
      . . . . . R . . . . .
       . . . . R . . . . .
      . . . R R R . . . . .

  kite_string:   # Climb a tall string of bows to the bolt in the kite.
    moves: 32
    map: |
      G G G O O Y O O B B B
       G G . R Y Y P . B B
      . . . R R Y P P . . .
       . . R R R P P P . .
      . . B B B L G G G . .
       . . B B B G G G . .
      . . . O O W Y Y . . .
       . . . O O Y Y . . .
      . . . . . W . . . . .
       . . R R P P B B . .
      . . R R . P . B B . .
       . . . . W . . . . .
      . . G G Y Y O O . . .
       . . G G . Y O O . .

  eye_of_the_storm:   # Arms of cloud spiral round a wild eye.
    moves: 32
    map: |
      O O O P P P B B B G G
       O O P P P B B B G G
      R R R Y Y Y Y R R R G
       R L Y G G G Y Y R R
      B B Y G G . O O Y P P
       B B Y G W W O Y P P
      . B B P G . O O L P .
       . G P P R R B B Y .
      . G G P R R B B Y Y .
       . . G G . . O O . .
