# Glacier, levels 21-30: ice.
levels:
  first_frost:   # Ice matches nothing until a pop beside it cracks it.
    moves: 16
    prizes: []
    ammo: [red, blue, green]
    map: |
      B B Y Y G G P P R R R
       b b y y g g p p r r
      R R R R B B B G G G G
       R R R . B B . G G G
      . Y Y . . . . . Y Y .

  icicles:   # Each icicle has a frozen tip below a soft root.
    moves: 17
    prizes: []
    map: |
      R R G G Y Y P B B R R
       R G G Y Y P P B B R
      B B B P P G G G Y Y Y
       B B P P P G G G Y Y
      R R . Y Y . B B . P P
       R . . Y . . B . . P
      r r . y y . b b . p p
       r . . y . . b . . p
      r . . y . . . b . . p

  snowman:   # A frozen body under a soft hat: knock the hat off, then clear the sky.
    moves: 17
    prizes: []
    map: |
      B B P P Y Y G G R R B
       Y P P B Y G G Y R B
      Y Y B B R R R P P G G
       G B . R R R R . P G
      . . . P P P P P . . .
       . . . b b b b . . .
      . . . b Y b Y b . . .
       . . . b b b b . . .
      . . . G G R R R . . .
       . . b b b b R b . .
      . . b b b P b b b . .
       . . b b P P b b . .
      . . . b b b b b . . .

  frozen_fish:   # Thaw a way to the marked eyes of two fish, and to two marks at the surface.
    moves: 18
    prizes: []
    map: |
      R R Y* Y Y B B B R* R R
       R R Y Y P B B Y R R
      B B G G P P G Y Y B B
       B B G G P P G G B B
      . y y y . P . . P P .
       Y Y* Y Y y y . R R .
      . y y y . . . r r r .
       . . . . . r r R R* R
      P P . . G G . r r r .
       P P G G G . . B B .
      . Y Y . . . . B B B .

  thaw:   # A chain reaction: every pop cracks the next band.
    moves: 16
    prizes: []
    ammo: [red]
    map: |
      Y Y Y P P P P B B B B
       y y y p p p b b b b
      G G G G G R R R R R R
       g g g g g r r r r r
      . b b b b b y y y y .
       . b b b b y y y y .
      . . g g g g g g g . .
       . . . R R R R . . .
      . . . . R R R . . . .

  igloo:   # Enter by the door and melt the dome from inside.
    moves: 17
    prizes: []
    map: |
      P P P G G G G Y Y Y Y
       P P . b b b b . Y Y
      . . b b R R R b b . .
       . b b R R R R b b .
      . b Y Y Y G P P P b .
       b b Y Y G G P P b b
      b b R R . . . G G b b
       S S R . . . . G S S

  snowflake:   # Six frozen arms around a soft centre.
    moves: 19
    prizes: []
    map: |
      G G R R P P P Y Y G G
       G G . R . . Y . G G
      . . . . b . b . . . .
       . . . . b b . . . .
      . p p b Y Y Y b p p .
       . p p Y R R Y p p .
      . . . b Y Y Y b . . .
       . . . . b b . . . .
      . . . g g . g g . . .
       . . G G . . G G . .

  crevasse:   # A narrow crack between ice walls leads to the marked ridge.
    moves: 22
    prizes: []
    map: |
      R R G G* B B* B G* G R R
       R R G G B B G G R R
      Y Y r r Y Y Y r r Y Y
       Y Y r r . . r r Y Y
      B B g g . . . g g B B
       B B g g . . g g B B
      R R y y . . . y y R R
       R R y . . . . y R R
      G G b . . . . . b G G
       G G . . . . . . G G

  iceberg:   # A tall berg that is mostly hidden at the start.
    moves: 18
    prizes: []
    map: |
      . . . R R R G G . . .
       . . R R R G G G . .
      . . Y Y b b b P P . .
       . Y Y Y b b P P P .
      . G G G b b b R R R .
       G G p p Y Y g g R R
      . B B p p Y g g B B .
       . B B R R R R B B .
      . . y y R R R p p . .
       . . y y G G p p . .
      . . . B G G G B . . .
       . . . B B B B . . .
      . . . . Y Y Y . . . .
       . . . . Y Y . . . .

  penguin:   # A penguin with an iced belly stands between two frozen floes.
    moves: 19
    prizes: []
    map: |
      B B Y Y G G B B Y R R
       B B Y Y G G B Y Y R
      G G R R P P P R R G G
       g g . P P P P . g g
      . . P P B P B P P . .
       . . P P Y Y P P . .
      . . P b b Y b b P . .
       . P P b b b b P P .
      G G . b b R b b . G G
       G G . b R R b . G G
      . . . P b b b P . . .
       . . Y Y P P Y Y . .
      . . Y Y . . . Y Y . .
