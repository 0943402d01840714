# Garden, levels 1-10: plain colours, drops, bank shots and the first targets.
levels:
  three_flags:   # Three blocks of colour, each with a tassel: match three to pop.
    moves: 20
    prizes: []
    ammo: [green, red, blue]
    map: |
      R R R R B B B G G G G
       R R R B B B B G G G
      R R R . B B B . G G G
       G G . . R R . . B B
      G G G . R R R . B B B

  cherries:   # Pop the stalks and the fruit falls by itself.
    moves: 20
    prizes: []
    ammo: [green, green]
    map: |
      B B G G B B B G G B B
       . . G . . . . G . .
      . . G . . . . . G . .
       . R R . . . . R R .
      . R R R . . . R R R .
       R R R R . . R R R R
      . R R R . . . R R R .
       . R R . . . . R R .

  bunting:   # Slanted ribbons: every pop bares the side of the next one.
    moves: 20
    prizes: []
    map: |
      R R B B G G R R B B B
       R R B B G G R R B B
      G R R B B G G R R B B
       G R R B B G G R R B
      G G . R R . G G . R R

  tulips:   # Yellow arrives in three flowers that hang head down.
    moves: 20
    prizes: []
    ammo: [yellow]
    map: |
      B G G B B G B B G G B
       B G . B G G B . G B
      . G . . . G . . . G .
       R R . . Y Y . . R R
      R R R . Y Y Y . R R R
       Y . Y . R R . Y . Y

  grapevine:   # One heavy bunch on a thin stem: shoot past it to the top.
    moves: 20
    prizes: []
    map: |
      G G G R R Y R R G G G
       G G . . Y Y . . G G
      . . . . . Y . . . . .
       . . . B B R R . . .
      . . B B B R R R R . .
       . . G G G B B B . .
      . . . G G B B B . . .
       . . . R R R B . . .
      . . . . R R R . . . .
       . . . . R R . . . .

  over_the_hedge:   # A hedge blocks the straight shot: bank off a wall to its roots.
    moves: 20
    prizes: []
    ammo: [red, red]
    map: |
      B B B Y R R R Y B B B
       . . Y R R R R Y . .
      . . . . R R R . . . .
       . . G G G G G G . .
      . . G G B B B G G . .
       . . Y Y B B Y Y . .
      . . Y Y G G G Y Y . .
       . . . G G G G . . .

  butterfly:   # Four spotted wings around a thin body.
    moves: 20
    prizes: []
    map: |
      B B B . . G . . B B B
       B Y Y B G G B Y Y B
      B Y Y B B G B B Y Y B
       B B B B G G B B B B
      . . . R R G R R . . .
       . . R R G G R R . .
      . R Y Y R G R Y Y R .
       . R R R . . R R R .

  apple_picking:   # Only the three marked apples need to come down.
    moves: 20
    prizes: []
    map: |
      G G G Y Y G Y Y G G G
       G G Y Y G G Y Y G G
      B B G G . G . G G B B
       B G G . B B . G G B
      . Y Y . B B B . Y Y .
       . R* R . R R* . R R* .
      . R R . R R R . R R .

  sunflower:   # Peel the petals to reach the seeds, or cut the leaves above.
    moves: 20
    prizes: []
    map: |
      B B G G G R G G G B B
       B . G G R R G G . B
      . . . . Y Y Y . . . .
       . . . Y R R Y . . .
      . . Y Y R B R Y Y . .
       . . Y R B B R Y . .
      . . Y Y R R R Y Y . .
       . . . Y Y Y Y . . .
      . . . . G . G . . . .

  hanging_baskets:   # Two baskets on two ropes apiece, with marked blooms in them and in the trellis above.
    moves: 20
    prizes: []
    map: |
      R R* G G B B* B G G R* R
       R Y Y G B B G Y Y R
      R R Y G G B G G Y R R
       R . . G . . G . . R
      . R . G . . . G . R .
       R . B G . . G B . R
      Y Y B* B . . . B B* Y Y
       Y Y B B . . B B Y Y
      . G G G . . . G G G .
       . R R . . . . R R .
