# Storm, levels 41-50: lightning and rainbows.
# Most boards give no lightning as a prize: one bolt near the ceiling would drop everything.
levels:
  first_strike:   # Lightning clears its whole row and drops all that hangs below.
    moves: 17
    prizes: [bomb, lightning]
    map: |
      G R R B G R R O G G P
       G B B G G R O O G P
      O O P P P Y Y R R B B
       O P P P Y Y R R B L
      G G Y Y O O B B P P .
       G Y Y O O B B P . .
      L R R G G P P O O . .

  thundercloud:   # A pop beside the bolt sets it off inside the cloud.
    moves: 21
    prizes: [bomb]
    map: |
      R R G O B B R P O O R
       R G G O G G R P P R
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

  lightning_rods:   # Two stone rods guard the bolts below the marked roof.
    moves: 21
    prizes: [bomb]
    map: |
      R R* P O B B* Y O O P* G
       R P P O B Y Y O P G
      G G R R R O B B B Y Y
       G G R R O O B B Y Y
      P P L Y Y Y G G L O O
       P P S Y Y G G S O O
      B B . S R R R S . P P
       B B S . R R . S P P
      Y Y Y . O O O . G G G
       Y Y . P P P P . G G
      R R . . B B B . . R R

  tornado:   # A tall twisting funnel with a bolt at each bend.
    moves: 20
    prizes: [bomb]
    map: |
      B B Y P B Y O O P P G
       B Y P P B Y O R R G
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
    moves: 20
    prizes: [bomb]
    map: |
      P O B B R R G O Y Y O
       P o p O R B G o y O
      R R P P O O B R R G G
       L Y R R G G P P B L
      . O O . Y Y Y . O O .
       . b . . r r . . g .
      . b b . r r r . g g .
       . b . . . . . . g .
      . Y Y . . . . . P P .
       . y y . . . . p p .

  after_the_rain:   # A rainbow bubble matches any colour on either side of it.
    moves: 20
    ammo: [red, blue]
    map: |
      B G G Y B G G B R R Y
       B G Y Y B G B B R Y
      P P P O O W P P O O O
       P P O O B B P P O O
      Y Y W R R B G G W R R
       Y Y . R R G G . R R

  rainbow_arch:   # Under a dappled sky, bands of colour bend over wild bubbles at their feet.
    moves: 19
    prizes: [bomb, rainbow]
    map: |
      P B p p B B P p y Y Y
       P B G G O O B B P B
      B Y Y R R R R R P P B
       B B R O O O O R Y Y
      G G R O Y Y Y O R G G
       G R O Y G G Y O R G
      . R O Y G B G Y O R .
       R O Y G . . G Y O R
      W O Y W . . . W Y O W
       P P . . . . . . B B
      P P P . . . . . B B B

  umbrella:   # Rain on a ribbed canopy, with the marked drops above it.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      P* G G B* B P* B Y* Y B O*
       P O R R P G B P B O
      B G O Y O G B P Y Y R
       B G . Y O R R . Y R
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
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      R P P O P P Y Y O O G
       R B O Y O R Y B B G
      P G B Y O O R R P P R
       P G . R Y Y P . R R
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
    moves: 19
    prizes: [bomb, rainbow]
    map: |
      Y O O R G G O Y Y P B
       Y B B R G O O Y P B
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
