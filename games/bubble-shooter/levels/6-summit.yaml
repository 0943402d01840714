# Summit, levels 51-60: every element together.
# Most boards give no lightning as a prize: one bolt near the ceiling would drop everything.
levels:
  base_camp:   # Three tents, each with a different tool inside.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      G G P P R P G P R Y Y
       G b b R P P G p r Y
      R R P B G G Y O O R O
       R G P R G B Y P P O
      O O G O R Y B R G G Y
       O G O . Y B . R G Y
      . Y . . . O . . . B .
       Y Y . . O O . . B B
      Y X Y . O W O . B L B
       G G . . R R . . O O
      g g g . r r r . o o o
       P P . . B B . . Y Y

  rope_bridge:   # Stone planks sag between two frozen cliffs.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      O G G G R O O Y G O O
       o o B B R R Y Y g g
      R R P P P Y P P P B B
       R r . . Y Y . . b B
      y y B B . . . G G o o
       y y B S . . S G o o
      P P P S R W R S Y Y Y
       P P . R R R R . Y Y
      O O . G G . B B . G G
       O O . G G . B B . G

  mountain_goat:   # A horned head with marked eyes and an icy beard, below four marked crags.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      G* R R G* G G R Y* G G P*
       G r y Y Y R Y y g P
      O O O B B G B B O O O
       O Y Y B G G B Y Y O
      O . Y Y R R R Y Y . O
       P . S R* R R R* S . P
      P P . B B W G G . P P
       P . b B B G G g . P
      . . Y Y P P P O O . .
       . . Y Y P P O O . .
      . . . b b X b b . . .
       . . . b b b b . . .
      . . . . R R R . . . .
       . . . . G G . . . .

  avalanche:   # A tall slope of ice with charges buried along its face.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      Y Y P G Y Y B P P P G
       Y p p G G Y B b g G
      B B B R R R G G O O O
       B B R R R G G G O O
      Y Y P P b b Y Y R R R
       Y Y P P b b Y Y X .
      G G O O r r P P P . .
       G G O O r r P P . .
      R R b b Y Y X . . . .
       R R b b Y Y . . . .
      P P g g O O . . . . .
       P P g g O . . . . .
      B B Y X . . . . . . .
       B B Y . . . . . . .
      O O O . . . . . . . .
       O O . . . . . . . .

  cable_car:   # Two cabins ride a slanting cable between stone pylons.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      O O P P Y P P R Y Y R
       O y r Y Y P O r g R
      S Y Y R B B O G G R S
       R R G G Y Y B B O O
      P P P O O . . G G P P
       . . O O B B R R P P
      . Y Y . . B B R R L .
       . Y Y . . . . Y Y .
      G G G R . . . O O O .
       G W R R . . B X B B
      b b r r . . B B G G .
       S S S . . . p p g g
      . . . . . . . S S S .

  ice_cave:   # Frozen teeth guard five marked crystals at the back of a cave.
    moves: 23
    prizes: [bomb, rainbow]
    map: |
      P* Y Y* O O P* P R R* Y Y*
       P g g O R R B b p P
      Y Y P P G G G O O B B
       Y Y P P G G O O B B
      R R b b Y Y Y r r P P
       R R b b W W r r P P
      O O S G G B B Y S G G
       O O . G G B B Y . G
      p p p . R R R . b b b
       L B . . o o . . Y X
      B B B . o o o . Y Y Y
       g g . . . . . . r r
      g . . . . . . . . . r

  eagle:   # Spread wings of many feathers hide a bomb at the heart.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      R Y O O P O O Y Y R R
       R y g G P O B b p P
      P P B B . Y . G G R R
       P B B R Y Y O G G R
      O O O R R Y O O B B B
       G G Y Y P P Y Y P P
      G G Y b b X g g Y P P
       R R . b b g g . O O
      R . . O O W R R . . O
       . . . O O R R . . .
      . . . B B L P P . . .
       . . B B Y Y P P . .
      . . G G . Y . G G . .
       . G G . . . . G G .

  northern_lights:   # Wavy curtains of light, stitched together with rainbows.
    moves: 22
    prizes: [bomb, rainbow]
    map: |
      P P O P B G R Y Y Y O
       y r O P b g R B p o
      Y R R Y Y Y P P B P P
       G P P B B O O R R Y
      G G P P B B O O R R Y
       Y W R R W G G W B B
      Y Y R R . G G P P B B
       Y R R . G G P P . B
      o o b . y y r r . g g
       o b . . y r L . . g
      O B B . Y Y . R . G G
       O B . . Y . . . . G
      P P . . O O . . . Y Y
       P . . . O . . . . Y

  volcano:   # A tall plume of ash rises from a crater with a chain of charges.
    moves: 22
    prizes: [bomb, rainbow]
    map: |
      P P G Y R P P P B R R
       P r g Y R G Y r b G
      B R R G Y G Y Y R Y G
       B B P P B B P P R Y
      . R Y Y G G G O O B .
       . R R G G P P B B .
      . . R L O O P P B . .
       . . . O O Y Y . . .
      . . . . W Y Y . . . .
       . . . . R R . . . .
      . . . S R X R S . . .
       . . S O O O O S . .
      . . b b Y X Y g g . .
       . b b B Y Y G g g .
      . P P B B R G G O O .
       P P P . R R . O O O

  the_peak:   # The last climb: forest, rock, ice and storm below three marked flags.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      Y Y* P P R R* Y R R Y* Y
       Y r r P R Y Y p p Y
      O O O b b W r r G G G
       O O P b b r r Y G G
      . S P P P L Y Y Y S .
       . B B G G O O R R .
      . B B G G X O O R R .
       . y y p p b b g g .
      . Y Y P P W B B G G .
       . S R R S S O O S .
      . . P P G G G B B . .
       . . . G G G G . . .
      . . . . O O O . . . .
       . . . . O O . . . .
