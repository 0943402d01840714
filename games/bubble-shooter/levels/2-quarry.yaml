# Quarry, levels 11-20: stone, a fifth colour and the first tall board.
levels:
  first_stones:   # Stone never pops, but it falls with whatever holds it.
    moves: 20
    prizes: []
    ammo: [red, blue]
    map: |
      R R R G G Y G G B B B
       R R G G Y Y G G B B
      . R R . Y Y Y . B B .
       . S S . R R . S S .
      . S S . S S S . S S .
       . Y Y . . . . G G .
      . Y Y Y . . . G G G .

  pit_props:   # Two stone posts divide the face into three galleries.
    moves: 19
    prizes: []
    map: |
      R R R S B B B S G G G
       R R S . B B . S G G
      Y Y Y S G G G S R R R
       Y Y S . G G . S R R
      B B B . Y Y Y . B B B
       B B . . Y Y . . B B

  mine_cart:   # A stone cart full of gold, held up by two chains.
    moves: 19
    prizes: []
    map: |
      G G Y Y Y R R R G G G
       G G Y Y B B R R G G
      B B R R B B B Y Y B B
       B . R . G G . Y . B
      . . R R . . . R R . .
       . B B . . . . B B .
      . B Y Y Y Y Y Y Y B .
       . S Y Y Y Y Y Y S .
      . . S S S S S S S . .
       . . G G . . G G . .
      . . G G . . . G G . .

  stone_roof:   # What hangs from an anchored roof must be popped on its own.
    moves: 16
    prizes: []
    map: |
      S S S S S S S S S S S
       R R B B Y Y G G R R
      R R B B Y Y Y G G R R
       G G Y Y R R B B Y Y
      G G . Y Y R B B . Y Y
       G . . . R R . . . Y

  amethyst_geode:   # Purple arrives as the crystal heart of a stone shell.
    moves: 19
    prizes: []
    ammo: [purple]
    map: |
      G G G B B Y B B R R R
       G G B B Y Y B B R R
      . . S P P P P P S . .
       . S P P R R P P S .
      . S P P R R R P P S .
       . S Y Y P P G G S .
      . . Y Y P P P G G . .
       . . . . P P . . . .

  buried_gems:   # Three marked gems lie under slanting beds of rock.
    moves: 20
    prizes: []
    map: |
      P P B* B G G G R* R P P
       P B B G G* G G R R P
      Y Y Y S Y Y Y S Y Y Y
       Y Y . R R B B . Y Y
      G G G . R R B B . G G
       G G . P P P P . G G
      R R . . P P P . . B B

  balance_scales:   # Two loaded pans hang from one beam; the pivot is out of easy reach.
    moves: 20
    prizes: []
    map: |
      B B Y Y Y G G G P P P
       B B Y Y P P G G P P
      R R R G G P Y Y B B B
       R R . . P P . . B B
      . . . . Y Y Y . . . .
       . . S S Y Y S S . .
      . . B . . G . . R . .
       . B B . G G . R R .
      . P P Y . G . Y P P .
       P P Y Y . . Y Y P P
      S S S S . . . S S S S

  deep_shaft:   # The first tall board: dig upwards seam by seam as it scrolls.
    moves: 20
    prizes: []
    map: |
      R Y Y G G B B P P R R
       R Y Y G G B B P P R
      . . S R R R Y Y S . .
       . . R R R Y Y Y . .
      . . . P P P P P . . .
       . . S P P P P S . .
      . . . B B R R R . . .
       . . B B B R R R . .
      . . S Y Y Y G G S . .
       . . Y Y Y G G G . .
      . . . R R R R R . . .
       . . . R R R R . . .
      . . . . B B B . . . .
       . . . . B B . . . .

  stalactites:   # Three banded spikes of different lengths with stone tips.
    moves: 16
    prizes: []
    map: |
      P P P B B R B B G G G
       P P B . R R . B G G
      Y Y Y . R R R . P P P
       Y Y . . G G . . P P
      R R R . G G G . B B B
       R R . . Y Y . . B B
      . S . . Y Y Y . Y Y Y
       . . . . P P . . Y Y
      . . . . P P P . . S .
       . . . . B B . . . .
      . . . . . S . . . . .

  the_keystone:   # A stone arch shields the prize: go up the middle or round the piers.
    moves: 21
    prizes: []
    map: |
      G G Y Y P P* P Y Y G G
       G Y . P P P P . Y G
      . B B . R R R . B B .
       . B S S . . S S B .
      . S S . . . . . S S .
       R S . G G G G . S R
      R R Y Y G G G Y Y R R
       B B Y . B B . Y B B
      B B . . B B B . . B B
