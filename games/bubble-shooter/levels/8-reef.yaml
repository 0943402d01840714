# Reef, levels 81-100: urchins, written U.
# No board gives lightning as a prize: one bolt near the ceiling would drop everything.
levels:
  first_urchins:   # Shots burst beside an urchin. Pop what it hangs from.
    moves: 16
    prizes: [bomb, rainbow]
    ammo: [red, blue]
    map: |
      R R R Y Y G G G B B B
       R R Y Y Y G G B B B
      R R R . Y Y G . B B B
       . U . . . . . . U .

  rock_pools:   # Urchins sit between the pools, so aim for the middle of each.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G Y Y B B B Y Y G G
       G Y Y B B B B Y Y G
      R R R G G G G G R R R
       R R . G G G G . R R
      B B . U . Y . U . B B
       B . . . Y Y . . . B

  jellyfish:   # Its two outer tentacles sting.
    moves: 17
    prizes: [bomb, rainbow]
    map: |
      B B G G Y Y Y G G B B
       B G G Y Y Y Y G G B
      . . . P P P P P . . .
       . . P P R R P P . .
      . . B B R R R B B . .
       . . B . Y Y . B . .
      . . G . Y . Y . G . .
       . G . . Y Y . . G .
      . . U . R R R . U . .

  starfish:   # Five arms, and urchins at the two that reach down.
    moves: 17
    prizes: [bomb, rainbow]
    map: |
      B B G G B Y B G G B B
       B G G . Y Y . G G B
      . . . . Y Y Y . . . .
       R R O O O O O O R R
      . R R O P P P O R R .
       . . O O P P O O . .
      . . . Y Y . Y Y . . .
       . . Y Y . . Y Y . .
      . . R R . . . R R . .
       . U . . . . . . U .

  pearl:   # The marked pearl lies between the lips of a guarded clam, and two more have floated up.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G* B B Y Y Y B B G* G
       G B B Y Y Y Y B B G
      . P P P R R R P P P .
       P P R R B B R R P P
      U . . . B Y* B . . . U
       . . . G G G G . . .
      . . O O G G G O O . .
       . U O O P P O O U .
      . . . . P P P . . . .

  pufferfish:   # A round fish with spines above and below: come at it from the side.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      B B G G R R B B P P G
       B G G R R B B P P G
      . . . U Y Y Y U . . .
       . . O O Y Y O . . R
      . . O B O O O G G R R
       . P P O Y Y G G R R
      . . P P Y Y B B . . R
       . . U Y B B U . . .

  depth_charges:   # Bombs are safe from urchins, and clear them away.
    moves: 23
    prizes: [bomb, rainbow]
    map: |
      R R G G B B B G G R R
       R G G B B B B G G R
      Y Y P P O O O P P Y Y
       Y P P O O O O P P Y
      B B R R G G G R R B B
       U B R U G G U R B U
      . . X . . . . . X . .

  crab:   # It holds an urchin in each claw, and its eyes are marked.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      B B G G Y Y* Y G G B B
       B G G Y Y Y Y G G B
      P P . B B G B B . P P
       P . . O* . . O* . . P
      . R . R R O R R . R .
       R R R O O O O R R R
      R . Y Y P P P Y Y . R
       U . Y Y P P Y Y . U
      . . G . B B B . G . .
       . G . . . . . . G .

  kelp_forest:   # Narrow lanes run between fronds with urchins at their tips.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B Y Y R R P Y Y B B
       B Y Y R R P P Y Y B
      G G . O O B O O . G G
       G . . O . . O . . G
      Y Y . G G . G G . Y Y
       Y . . G . . G . . Y
      G G . B B . B B . G G
       G . . B . . B . . G
      R R . . U . U . . P P
       U . . . . . . . . U

  seahorse:   # A tall seahorse with spines down its back.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B G G P P B B R R G
       B G G P P B B R R G
      . . . . Y Y Y Y . . .
       . O O Y B Y Y U . .
      . O O . . R R R . . .
       . . . . R R G G . .
      . . . P P O O G U . .
       . . P P O O G G . .
      . . . B B Y Y R . . .
       . . . B Y Y R U . .
      . . . . . G G . . . .
       . . P . . G G . . .
      . . P P O O O . . . .

  anchor:   # A stone stock, and an urchin on each fluke.
    moves: 23
    prizes: [bomb, rainbow]
    map: |
      G G Y Y R R R Y Y G G
       G Y Y R R R R Y Y G
      B B . P P O P P . B B
       . . . . O O . . . .
      . . S S B B B S S . .
       . . . . B B . . . .
      U . . . G G G . . . U
       R . . . G G . . . R
      R R Y . P P P . Y R R
       O Y Y B P P B Y Y O
      . O O B B R B B O O .

  octopus:   # Four of its arms hold urchins.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      B B G G Y Y Y G G B B
       B G G Y Y Y Y G G B
      O O . P P P P P . O O
       . . P P R R P P . .
      . . P BC R R R BC P . .
       . O O G G G G O O .
      Y Y O B G Y G B O Y Y
       Y . B . Y Y . B . Y
      R . R R . O . R R . R
       U . U . O O . U . U

  eel_grotto:   # Urchins line the mouth of a cave. An electric eel lies at the back.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      P* P G G* O O* O G* G P P*
       P G G O O O O G G P
      Y Y R R B B B R R Y Y
       Y R R B B B B R R Y
      G G P P Y L Y P P G G
       G P P . . . . P P G
      B B O U . . . U O B B
       B O O . . . . O O B
      R R Y Y . . . Y Y R R
       R U Y . . . . Y U R

  turtle:   # A shell of many plates, with barnacles that sting.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      B B P P R R R P P B B
       B P P . Y Y . P P B
      G G . . Y Y Y . . G G
       G G O O O O O O G G
      . G O B B R B B O G .
       . U B B R R B B U .
      . . P P Y Y Y P P . .
       . . P G G G G P . .
      . R R O G U G O R R .
       R R . O . . O . R R

  shipwreck:   # Marked cargo lies above a hull that is crusted with urchins.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      B B* G G Y Y* R R P P* B
       B G G Y Y R R P P B
      O O . . P P . . G G O
       . . . P P B . . G .
      . Y Y G G B B R R . .
       Y Y G G . B R R O O
      R R P P O O Y Y X O O
       R P P O O Y Y B B U
      . U G G G R R R B . .

  anemones:   # Every cluster has chameleons for a mouth and urchins below.
    moves: 19
    prizes: [bomb, rainbow]
    map: |
      G G P P Y Y O P P G G
       G P P Y Y O O P P G
      R R B B G G G R R B B
       R YC B . G G . R OC B
      O O R . P P P . B Y Y
       O U . P BC RC P . U Y
      . Y . . R R B . . O .
       Y Y . . U U . . O O
      . G G . . . . . G G .

  anglerfish:   # A bolt for a lure, and urchins for teeth.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G R R B B Y Y O O G
       G R R B B Y Y O O G
      . Y Y . P P P R R . .
       Y . . P P G P R R .
      . L . B B P O O G G Y
       . . . U B O O G G Y
      . . . . . R R B B . Y
       . U . U R R B B . .
      . O O Y Y G G P P . .
       . O Y Y G G P . . .

  coral_fan:   # A tall fan: work up its stem, past the urchins in its forks.
    moves: 24
    prizes: [bomb, rainbow]
    map: |
      R R O O P P P O O R R
       R O O P P P P O O R
      Y Y G G R R R B B Y Y
       Y G G . R R . B B Y
      . P P U O O O U P P .
       . P B . O O . G P .
      . . B B Y Y Y G G . .
       . U R R Y Y R R U .
      . . . R G G B R . . .
       . . . P G B P . . .
      . . . P P O P P . . .
       . . . U O O U . . .
      . . . . B B G . . . .

  whale:   # A whale with a frosted spout and urchins on its belly.
    moves: 19
    prizes: [bomb, rainbow]
    map: |
      R R y y G G O O P P R
       R Y Y G G O O P P R
      . . b b . . . . G G G
       . B B B P P . . G G
      B B Y B P P R R . O .
       B B G G W R R O O .
      P P G G Y Y B B O . .
       P O O Y Y B B U . .
      . U O O R R R . . . .

  kraken:   # Its arms guard five marks, and only the lanes between them are safe.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      G G* B B* Y Y* Y B* B G* G
       G B B Y Y Y Y B B G
      O O R R P P P R R O O
       O R R GC P P GC R R O
      Y Y P P B B B P P Y Y
       Y . P O O O O P . Y
      G G . R R X R R . G G
       G . R . G G . R . G
      B B . Y . G . Y . B B
       U . Y . G G . Y . U
      . . . U . . . U . . .
