# Armoury, levels 31-40: bombs and a sixth colour.
levels:
  short_fuse:   # Touch a bomb and it clears everything within two cells.
    moves: 16
    prizes: [bomb]
    map: |
      R R G G B B Y Y G G P
       B B Y Y R R G B B P
      Y Y G G P P P R R B B
       Y G G P P P P R R B
      . G G X . . . X R R .

  powder_kegs:   # Three kegs, each with a bomb behind a soft lid.
    moves: 17
    prizes: [bomb]
    map: |
      R R P P P G G B B R R
       R R P P G G B B R R
      G G G Y Y P Y Y G G G
       G G Y . P P . Y G G
      R R R . B B B . R R R
       R R . . B B . . R R
      S X S . S X S . S X S
       Y Y . . G G . . P P
      Y Y Y . G G G . P P P
       B B . . R R . . G G

  daisy_chain:   # One blast reaches the next bomb, all the way up the slope.
    moves: 20
    prizes: [bomb]
    map: |
      Y Y R R P P B B G G R
       G G P Y Y G G P P R
      B B P R R B Y Y B G G
       Y Y G G B B R X B Y
      P P R Y Y Y X B G G Y
       P P Y Y X P P B B G
      R R R X G G P P Y Y Y
       R X B B G G R R Y Y
      G G B B B . R R P P P
       G G . . . . . . P P

  sword_and_shield:   # A marked pommel above a stone guard, a shield with a live boss, and marks on the rack.
    moves: 17
    prizes: [bomb]
    map: |
      R R* B B Y Y* G G P P* B
       Y Y P P R R B B G B
      G G* R R P P* Y Y G R* R
       G B B P P . Y Y R R
      . Y Y . . . B B B B B
       S S S S . . B P P B
      . B B . . . B P X P B
       . B B . . . G P P G
      . R R . . . . G G G .
       . R R . . . . Y Y .
      . P P . . . . . Y . .
       . P . . . . . . . .

  cannonade:   # A barrel aimed across the board with a charge in its breech.
    moves: 17
    prizes: [bomb]
    map: |
      G G B B B P P P R R R
       G G B B R P P G R R
      Y Y Y R R R G G G B B
       Y Y R R R . G G B B
      . P P . . . . R R R .
       P P B B B B G G G .
      P X B B B Y Y G G R R
       P P S S S Y Y S R R
      . G G G . . . P P P .
       G G Y G . . P B P P
      . G G G . . . P P P .
       . R R . . . . Y Y .

  orange_banners:   # Orange arrives on three swallow-tailed banners.
    moves: 16
    prizes: [bomb]
    ammo: [orange]
    map: |
      B B G G G Y Y R R P P
       B B G G Y Y R R P P
      O O O B B B G G O O O
       O O . B B G G . O O
      R R R . O O O . P P P
       R R . . O O . . P P
      Y Y Y . G X G . B B B
       Y Y . . G G . . B B
      O O O . P P P . O O O
       O . O . R R . O . O

  portcullis:   # Stone bars hang in front of the guards: blast the winches.
    moves: 24
    prizes: [bomb]
    map: |
      R R R O O O B B B G G
       R R O O O O B B G G
      Y Y X P P P P P X Y Y
       Y Y S P G G P S Y Y
      B B . S G G G S . R R
       B B S . O O . S R R
      G G . S O O O S . P P
       G G S . Y Y . S P P
      . . . S Y Y Y S . . .

  cold_storage:   # Bombs packed in ice open the way to five marked crates.
    moves: 16
    prizes: [bomb]
    map: |
      B B* Y Y R R* G O O B* B
       B Y Y R R G G O O B
      O O* G G B B Y Y P P* P
       O O G G B Y Y G P P
      b b r r Y Y Y r r b b
       b b r r P P r r b b
      Y Y X g g P g g X O O
       Y Y . g g g g . O O
      R R R . B B B . G G G
       R R . . B B . . G G

  war_hammer:   # A tall haft leads up to a head with a charge in each cheek.
    moves: 16
    prizes: [bomb]
    map: |
      P P G G R R R Y Y B B
       P P G G R R Y Y B B
      . O O O B B B G G G .
       . O O B B B B G G .
      . R R X Y Y Y X P P .
       . R R R Y Y P P P .
      . S G G G O O O B S .
       . . G G O O B B . .
      . . . . P P P . . . .
       . . . . P P . . . .
      . . . . R R R . . . .
       . . . . R R . . . .
      . . . Y Y X G G . . .
       . . . Y Y G G . . .
      . . . . B B B . . . .
       . . . . B B . . . .

  castle_keep:   # Two towers and a gatehouse with the magazine at its back.
    moves: 17
    prizes: [bomb]
    map: |
      B B Y Y P P P G G R R
       B B Y Y P P G G R R
      R R G G O O O B B P P
       R G G Y O O Y B B P
      P P Y Y Y X Y Y Y R R
       P P S B B B B S R R
      O O O . g g g . G G G
       O O . R g g R . G G
      b b b . R R R . o o o
       Y Y . . . . . . B B
      Y Y Y . . . . . B B B
       S S . . . . . . S S
