# Manor, levels 101-120: ghosts, written H.
# No board gives lightning as a prize: one bolt near the ceiling would drop everything.
levels:
  first_ghosts:   # A pop beside a ghost scares it off. Left alone, they spread.
    moves: 16
    prizes: [bomb, rainbow]
    ammo: [red, green]
    map: |
      R R R Y Y B B B G G G
       R R Y Y B B B Y G G
      R R H Y Y H B Y H G G
       R . . . . . . . . G

  candles:   # Three candles, with ghosts for flames.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      P P G G B B B G G P P
       P G G B B B B G G P
      R R R . Y Y Y . R R R
       R R . . Y Y . . R R
      B B B . R R R . B B B
       Y Y . . G G . . Y Y
      . H . . G G G . . H .
       . . . . H H . . . .

  bat:   # A ghost sleeps under each wing.
    moves: 22
    prizes: [bomb, rainbow]
    map: |
      B B G G Y Y Y G G B B
       B G G Y Y Y Y G G B
      P . . . R . R . . . P
       P P . R R R R . P P
      P P B B Y R Y B B P P
       P B B R R R R B B P
      G G H B G G G B H G G
       G . . . G G . . . G

  pumpkin:   # Ghosts peer from its eyes and its grin.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      B B P P G G G P P B B
       B P P . G G . P P B
      . . O O R R R O O . .
       . O O R R R R O O .
      . Y Y H O O O H Y Y .
       Y Y H O O O O H Y Y
      . R R Y Y B Y Y R R .
       . R H H H H H H R .
      . . G G P P P G G . .

  iron_gate:   # Ghosts drift out between the bars.
    moves: 23
    prizes: [bomb, rainbow]
    map: |
      G G R R Y Y Y R R G G
       G R R Y Y Y Y R R G
      B B P P O O O P P B B
       B P P O O O O P P B
      Y H G H B B B H G H Y
       Y . G . B B . G . Y
      R . P . R . R . P . R
       R . P . R R . P . R
      S . S . S . S . S . S

  portraits:   # Three marked sitters, with ghosts behind their frames.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      G G P P O O O P P G G
       G P P O O O O P P G
      Y Y Y H R R B H Y Y Y
       Y R* Y . R B . Y B* Y
      B B B H G P* G H R R R
       B B . . G G . . R R
      . H . . G G G . . H .
       . . . . Y Y . . . .

  cauldron:   # A brew of changing colours gives off ghosts.
    moves: 21
    prizes: [bomb, rainbow]
    map: |
      B B R R G G G R R B B
       B R R G G G G R R B
      Y Y H O O H O O H Y Y
       . Y . O . . O . Y .
      . . GC G YC G YC G GC . .
       P P P B B B B P P P
      . P P B B R B B P P .
       . O O Y R R Y O O .
      . . O Y Y X Y Y O . .
       . . S . . . . S . .

  chandelier:   # Everything hangs from one chain, and the ghosts would tie it to the roof.
    moves: 17
    prizes: [bomb, rainbow]
    map: |
      R R G G B B B G G R R
       R G G B B B B G G R
      H . . . Y Y Y . . . H
       . . . . P P . . . .
      O . . . P P P . . . O
       O . R R G G R R . O
      Y Y R R G G G R R Y Y
       Y B B O O O O B B Y
      . H B . H O H . B H .
       . . . . Y Y . . . .

  cobweb:   # Ghosts are caught in the threads, and two urchins play the spiders.
    moves: 20
    prizes: [bomb, rainbow]
    map: |
      P P B B G G G B B P P
       P B B G G G G B B P
      . R R . Y Y Y . R R .
       . R H O Y Y O H R .
      . . G G O O O G G . .
       B B G H R R H G B B
      . B Y Y R R R Y Y B .
       . H Y P P P P Y H .
      . . . O . G . O . . .
       . . O . G G . O . .
      . . . . U . U . . . .

  grandfather_clock:   # A tall case with a haunted pendulum and a marked dial.
    moves: 24
    prizes: [bomb, rainbow]
    map: |
      G G P P* R R R P* P G G
       G P P R R R R P P G
      . . O O Y Y Y O O . .
       . O O Y B B Y O O .
      . . G Y B B* B Y G . .
       . G G Y B B Y G G .
      . . H P P R P P H . .
       . . B B R R B B . .
      . . . B H O H B . . .
       . . G G O O G G . .
      . . . G H Y H G . . .
       . . R R Y Y R R . .
      . . P P B B B P P . .

  black_cat:   # It arches its back at the ghosts beneath it.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      B B Y Y G G R R O O B
       B Y Y G G R R O O B
      P . P . . B B B . . R
       P P P . B B G G . R
      P YC P O O B G G Y Y R
       P P O O H H . Y Y .
      . R R G . H . . P P .
       . . G G . . H P P .
      . . B B . . . . O O .

  graveyard:   # Headstones with ghosts beneath them, and marks in the sky.
    moves: 23
    prizes: [bomb, rainbow]
    haunting: 2
    map: |
      B B* P P G G* G P P B* B
       B P P G G G G P P B
      Y Y R R O O O R R Y Y
       Y R R O O O O R R Y
      G G B B Y Y Y B B G G
       S S . P P P P . S S
      O O O . S S S . O O O
       O H . R R R R . H O
      . P P . H R H . P P .

  pipe_organ:   # Pipes of every length, with ghosts in the gaps.
    moves: 26
    prizes: [bomb, rainbow]
    map: |
      Y Y P P R R O P P Y Y
       Y P P R R O O P P Y
      G G O O B B G R R B B
       G H O H B G H R H B
      R . Y . P P P . Y . O
       R . Y . P P . Y . O
      B . G H Y Y Y H B . G
       B . G . Y Y . B . G
      . . R . O O R . O . .
       . . . . O R . . . .

  owl:   # Two changing eyes watch from a frosty perch.
    moves: 24
    prizes: [bomb, rainbow]
    map: |
      G G B B R R R B B G G
       G B B R R R R B B G
      . P P . . Y . . P P .
       . P P O Y Y O P P .
      . O YC O O G O O YC O .
       . O O H G G H O O .
      . B B R R Y R R B B .
       B B H R Y Y R H B B
      . G G P P W P P G G .
       . y y P P P P y y .
      . . H . R R R . H . .

  staircase:   # Two flights of stairs, with a ghost on every landing.
    moves: 18
    prizes: [bomb, rainbow]
    haunting: 2
    map: |
      R R G G B B Y Y P P O
       R G G B B Y Y P P O
      H . . . . . O O R R G
       . . . . H O O R R G
      . . . P P B B Y Y . .
       . . P P B B Y Y . .
      H G G R R . H . . . .
       G G R R . . . . . .
      . O O Y Y P P H . . .
       . O Y Y P P B B . .
      . . . . . . . B B H .

  skull:   # Ghosts fill its sockets, and its teeth are ice.
    moves: 24
    prizes: [bomb, rainbow]
    map: |
      R R G G P P P G G R R
       R G G P P P P G G R
      . Y Y B B O B B Y Y .
       Y Y B B O O B B Y Y
      . P H H R R R H H P .
       P P H R R R R H P P
      . G G O O H O O G G .
       . G O Y Y Y Y O G .
      . . . b b X b b . . .
       . . . B B B B . . .
      . . . G G R G G . . .

  magic_mirror:   # Each half reflects the other in different colours, round a haunted glass.
    moves: 20
    prizes: [bomb, rainbow]
    haunting: 2
    map: |
      R R G G Y Y* O P P B B
       R G G Y Y O O P P B
      O O* P P B B R G G Y* Y
       O P P H H H H G G Y
      . R R H B W R H B B .
       Y Y . H B R H . O O
      . Y G H R R B H P O .
       . G G O O Y Y P P .
      . . P P O GC Y G G . .
       . . . B B R R . . .

  witchs_hat:   # A tall hat with a bolt for a buckle and ghosts on its brim.
    moves: 18
    prizes: [bomb, rainbow]
    map: |
      G G Y Y R R B B O O G
       G Y Y R R B B O O G
      H . . . . P P P . . H
       . . . . P P G G . .
      . . . . B B G G . . .
       . . . B B R R H . .
      . . . Y Y R R O . . .
       . . H Y P P O O . .
      . . . G G L B B . . .
       . . G G O O B B . .
      H R R P P O Y Y G G H
       R R P P U Y Y G G .

  ghost_train:   # An engine full of ghosts, behind wheels that sting.
    moves: 22
    prizes: [bomb, rainbow]
    haunting: 2
    map: |
      B B* P P G G* Y Y R R* O
       B P P G G Y Y R R O
      . H O O . . . B B G G
       . O O . H . B H H G
      R R Y Y P P O O B G G
       R Y Y P P X O R R Y
      G G B B R R G G R Y Y
       G H B . R H G . P P
      . . U . . . . . U P .

  midnight:   # The whole manor, with every creature at home and five marks in the attic.
    moves: 28
    prizes: [bomb, rainbow]
    haunting: 2
    map: |
      P P* G G* Y Y* Y G* G P* P
       P G G Y Y Y Y G G P
      R R o o B B B o o R R
       R H O RC B B RC O H R
      Y Y G G P P P G G Y Y
       Y S G H P P H G S Y
      B B R R O W O R R B B
       B H R O O O O R H B
      G G Y Y PC X PC Y Y G G
       G . Y b b b b Y . G
      U . P P H R H P P . U
       . . P . R R . P . .
