# Meadow, levels 1-10: the specials, stains, wafers, cherries and cages.
levels:
  first_wobble:   # The first-play hint points at the red jelly in the middle.
    caption: First Wobble
    moves: 20
    colours: [red, blue, green, yellow, purple]
    goals: {red: 15}
    star_scores: [1500, 5000, 7000]
    map: |
      . . . . . . .
      . . . . . . .
      . . . Y R . .
      . . G R B . .
      . . . G R . .
      . . . . Y . .
      . . . . . . .

  earn_your_stripes:   # Two lines of four are one swap away.
    caption: Earn Your Stripes
    moves: 18
    colours: [red, blue, green, yellow, purple]
    goals: {blue: 22, yellow: 22}
    star_scores: [2500, 6500, 9500]
    map: |
      - . . . . . . -
      . . . . . . . .
      . . Y B G . . .
      B B G B R . . .
      . . B Y P . Y .
      . . . . G Y R Y
      . . . . . . Y G
      - . . . . . Y -

  soda_spill:   # Stains: match on top of them.
    caption: Soda Spill
    moves: 18
    colours: [red, blue, green, yellow, purple]
    goals: {stain: 16}
    star_scores: [2500, 6500, 9500]
    map: |
      . . . . . . . .
      . . . . . . . .
      . . s s s s . .
      . . s s s s . .
      . . s s s s . .
      . . s s s s . .
      . . . . . . . .
      . . . . . . . .

  all_wrapped_up:   # A heart with specials in it, side by side.
    caption: All Wrapped Up
    moves: 28
    colours: [red, blue, green, yellow, purple]
    target: 8000
    star_scores: [8000, 11000, 13500]
    map: |
      -  .  .  -  -  -  .  .  -
      .  .  .  .  -  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  R+ B= .  .  .  .
      .  .  .  .  .  .  .  .  .
      -  .  .  .  .  .  G+ .  -
      -  -  .  .  .  .  .  -  -
      -  -  -  .  .  .  -  -  -

  wafer_thin:   # Wafers: match beside them.
    caption: Wafer Thin
    moves: 32
    colours: [red, blue, green, yellow, purple]
    goals: {wafer: 20}
    star_scores: [3000, 9000, 13000]
    map: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      w . . w w . . w
      w w w w w w w w
      w w w w w w w w

  prism_party:   # A prism to try, and a line of five to make another.
    caption: Prism Party
    moves: 16
    colours: [red, blue, green, yellow, purple]
    goals: {green: 30, purple: 30, red: 30}
    star_scores: [2500, 7000, 10000]
    map: |
      - - . . . . . - -
      - . . . . . . . -
      . . . . . . . . .
      . . . Y P B . . .
      . . P P G P P . .
      . . . . R . . . .
      . . . . * . . . .
      - . . . . . . . -
      - - . . . . . - -

  cherry_on_top:   # Cherries: bring them down to the plates.
    caption: Cherry on Top
    moves: 26
    colours: [red, blue, green, yellow, purple]
    goals: {cherry: 2}
    star_scores: [2500, 7000, 10500]
    map: |
      . . C . C . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      v v v v v v v

  doughnut:   # Jellies fall through the hole.
    caption: Doughnut
    moves: 24
    colours: [red, blue, green, yellow, purple]
    goals: {stain: 28}
    star_scores: [2000, 6000, 9000]
    map: |
      - . . . . . . -
      . . s s s s . .
      . s s s s s s .
      . s s - - s s .
      . s s - - s s .
      . s s s s s s .
      . . s s s s . .
      - . . . . . . -

  sugar_lock:   # Cages: match the jelly inside.
    caption: Sugar Lock
    moves: 24
    colours: [red, blue, green, yellow, purple]
    goals: {cage: 10}
    star_scores: [2500, 7000, 10500]
    map: |
      . . . . . . . .
      . . . . . . . .
      . . r . . b . .
      . g . . . . y .
      . . . p r . . .
      . b . . . . g .
      . . y . . p . .
      . . . . . . . .

  picnic_blanket:   # A checkered cloth, with wafers on it.
    caption: Picnic Blanket
    moves: 26
    colours: [red, blue, green, yellow, purple]
    goals: {stain: 24, wafer: 6}
    star_scores: [3500, 10500, 15500]
    map: |
      . . . . . . . .
      . . . . . . . .
      . s . s . s . s
      s . s w s . s .
      . s w s w s . s
      s . s w s w s .
      . s . s w s . s
      s . s . s . s .
