# Jungle, levels 61-80: chameleons. A colour followed by C has one.
# No board gives lightning as a prize: one bolt near the ceiling would drop everything.
levels:
  first_chameleons:   # Three chameleons hold three bunches: catch one in the colour of your shot.
    moves: 16
    prizes: [bomb, rainbow]
    ammo: [red, green]
    map: |
      G G G G B B B R R R R
       G G G B B B B R R R
      . RC . . . GC . . . BC .
       B B . . R R . . G G
      B B B . R R R . G G G

  bananas:   # Two hands of bananas, each on a stalk that keeps changing.
    moves: 16
    prizes: [bomb, rainbow]
    map: |
      B B G G G R G G G B B
       B G G R R R R G G B
      . . GC GC . . . GC GC . .
       . Y Y Y . . Y Y Y .
      . Y Y Y Y . Y Y Y Y .
       Y . Y Y . . Y Y . Y
      Y . Y . Y . Y . Y . Y

  tree_frog:   # A frog clings to a branch, and its eyes never keep one colour.
    moves: 16
    prizes: [bomb, rainbow]
    map: |
      Y Y Y B B B B B Y Y Y
       Y Y B B B B B B Y Y
      . G G . . . . . G G .
       G RC G . . . . G RC G
      . G G G G G G G G G .
       G G R R R R R R G G
      . G G G R R R G G G .
       . G Y Y Y Y Y Y G .
      G G . Y Y Y Y Y . G G
       G . . . . . . . . G

  lianas:   # Four creepers, each knotted to the canopy by a chameleon.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G Y Y G G G Y Y G G
       G Y Y G G G G Y Y G
      . RC . . YC . YC . . BC .
       R . . B . . R . . B
      R R . B B . R R . B B
       R . . B . . R . . B
      . Y . . R . B . . Y .
       Y Y . R R B B . Y Y
      . Y . . R . B . . Y .

  hibiscus:   # A changing heart joins one petal after another.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      G G B B G G G B B G G
       G B B G G G G B B G
      . . . R R G R R . . .
       . . R R R R R R . .
      . Y Y R YC RC YC R Y Y .
       Y Y Y BC BC BC BC Y Y Y
      . Y Y P RC YC RC P Y Y .
       . . P P P P P P . .
      . . . P P . P P . . .

  pineapple:   # Marked eyes in a rind of diamonds, and two more marks beside its crown.
    moves: 16
    prizes: [bomb, rainbow]
    map: |
      B B* R R B G B R R B* B
       B R R B G G B R R B
      . . . G GC G GC G . . .
       . . . O O O O . . .
      . . . O Y Y* Y O . . .
       . . O Y Y Y Y O . .
      . . O YC* O O O YC* O . .
       . . O Y O O Y O . .
      . . . Y Y RC Y Y . . .
       . . . Y Y Y Y . . .

  toucan:   # A great beak on the left, a changing eye, and a long tail.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      G G G Y Y G G G B B B
       G G Y Y G G P P B B
      . . O O O Y P P P . .
       O O O O Y BC P P . .
      R R O O Y Y Y P P P .
       R . . . Y Y B B P .
      . . . . . Y B B P P .
       . . . . R R B B GC .
      . . . . O . O . R R .
       . . . . . . . . R R

  stepping_stones:   # A line of chameleons crosses a river between stones.
    moves: 22
    prizes: [bomb, rainbow]
    map: |
      G G Y Y R R R Y Y G G
       G Y Y R R R R Y Y G
      B B B P P P P P B B B
       S B B S P P S B B S
      RC YC GC RC YC GC YC RC GC YC RC
       B B S B B B B S B B
      G B B . B B B . B B G
       G G . . P P . . G G
      . Y Y . P P P . Y Y .

  python:   # One long snake, with a chameleon at every bend.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B P P B B R R B G G
       B P P B B R R B G G
      . . . . . . . . . YC G
       . R R R Y Y Y G G G
      . GC R R Y Y Y G G . .
       P P . . . . . . . .
      . P P B B B O O O RC .
       . P B B B O O O Y Y
      . . . . . . . . . Y Y
       . . R G BC G G G G Y
      . R R . G G G . . . .

  coconuts:   # The marked nuts hide behind fronds that shift.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B Y Y R R* P Y Y B B
       B Y Y R R P P Y Y B
      G G G GC O O O GC G G G
       G G . O* O O O* . G G
      G . . YC Y Y Y YC . . G
       R . G G Y Y G G . P
      R R G G . P . G G P P
       . . B . P R . B . .
      . . B B . P . B B . .

  morpho:   # A blue butterfly whose four spots flicker.
    moves: 25
    prizes: [bomb, rainbow]
    map: |
      G G Y Y R R R Y Y G G
       G Y Y . R R . Y Y G
      B B B . . O . . B B B
       B RC B B O O B B RC B
      P B YC B B O B B YC B P
       P B B B O O B B B P
      . . . P P Y P P . . .
       . P GC P Y Y P GC P .
      . P OC P . Y . P OC P .
       . R R . . . . R R .

  idol:   # A stone face with changing eyes and a bomb in its mouth.
    moves: 23
    prizes: [bomb, rainbow]
    map: |
      G G R R Y Y Y R R G G
       G R R Y Y Y Y R R G
      . B B P P P P P B B .
       . S B B P P B B S .
      . O O GC O B O GC O O .
       . O RC O B B O RC O .
      . S Y Y G G G Y Y S .
       . Y Y G G G G Y Y .
      . . R R P X P R R . .
       . . R P P P P R . .

  waterfall:   # Three falls pour between mossy banks, over chameleons in the spray.
    moves: 25
    prizes: [bomb, rainbow]
    map: |
      G G P P B B B P P G G
       G P P B B B B P P G
      R R Y Y GC B GC Y Y O O
       R Y Y . B B . Y Y O
      G G B . B B B . B G G
       G B . . P P . . B G
      . YC B . P RC P . B YC .
       B B . . B B . . B B
      . B PC . B B B . PC B .
       Y Y . G G G G . Y Y

  monkey:   # A monkey hangs by both hands, with marked fruit above its head.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G* Y Y* B B* B Y* Y G* G
       G Y Y B B B B Y Y G
      . RC G G P P P G G RC .
       O . G . . . . G . O
      . O . . R R R . . O .
       O . R YC Y Y YC R . O
      . O O R Y Y Y R O O .
       . O R R P P R R O .
      . . . B B P B B . . .
       . . . B B B B . . .
      . . G G . . . G G . .

  orchids:   # Three orchids, each with a changing lip and a wild heart.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G B B R R R B B G G
       G B B R R R R B B G
      Y Y G G B B B G G O O
       . G . . G G . . G .
      P P P . Y Y O . P P P
       P W P . Y O . P W P
      . RC . . Y W O . . RC .
       . . . R R R R . . .
      . . . R BC GC BC R . . .
       . . . P P P P . . .

  parrot:   # A tall macaw: climb its tail to the changing bars of its wing.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G P P Y Y G G B B P
       G P P Y Y G G B B P
      O O O . R R R . . G G
       O O Y BC R R R . . G
      . . Y Y R R R R . . .
       . . . R R GC YC B . .
      . . . O O Y Y B B . .
       . . O O G G PC RC . .
      . . . O G G B B P . .
       . . . P P B B P . .
      . . . P . R R . . . .
       . . . . R R . . . .
      . . . . . B B . . . .
       . . . . . B . . . .

  crocodile:   # Open jaws with teeth of ice, and marks down the throat.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B Y Y* P P R R* B B P*
       B Y Y P P R R B B P
      G G G G O O G YC G O O
       G G G O O G G G O O
      b . b . b . . R R P P
       . . . . . . R R* P P
      . y . y . y . GC BC Y Y
       G G G O O O G G Y Y
      . G G B B B RC P P . .

  rope_ladder:   # Every rung hangs from the chameleons at its ends.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B R R O O O G G B B
       B R R O O O O G G B
      Y Y GC . . . . . RC P P
       . Y B B B B B B P .
      . . R B B P B B G . .
       . RC . . . . . . GC .
      . . Y Y O O O P P . .
       . Y Y O O O O P P .
      . . BC . . . . . BC . .
       . P P R R G G Y Y .
      . . P G G R R R Y . .
       . . G G . . R R . .

  lost_pyramid:   # Steps of colour and stone lead up to a marked shrine.
    moves: 17
    prizes: [bomb, rainbow]
    map: |
      G G* B B Y Y* Y B B G* G
       G B B RC Y Y RC B B G
      P P . R R O* R R . P P
       P . . O O O O . . P
      . . . YC B B B YC . . .
       . . S B B B B S . .
      . . G G PC R PC G G . .
       . S G P R R P G S .
      . O O Y Y W Y Y O O .
       S O Y Y GC GC Y Y O S
      R R B B P P P B B R R

  great_chameleon:   # The king of them all, with a curled tail and skin that never rests.
    moves: 19
    prizes: [bomb, rainbow]
    map: |
      B B Y Y R R P P O O B
       B Y Y R R P P O O B
      P P . . GC RC GC . . Y Y
       . . . G G G G G . .
      . . O O YC BC Y G G G .
       . O O B B Y Y G RC G
      . R . B B PC P P G G G
       R . . P . . . P R R
      R R . O O . . B B . R
       YC . . . . . . . . .
      . G G . . . . . . . .
