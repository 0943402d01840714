# Sunset, levels 11-20: second layers, rocks, fudge and a sixth colour.
levels:
  double_dip:   # Thick stains take two matches.
    caption: Double Dip
    moves: 16
    colours: [red, blue, green, yellow, orange]
    goals: {stain: 25}
    star_scores: [2000, 6000, 9000]
    map: |
      - . . . . . . . -
      . . . . . . . . .
      . . s s s s s . .
      . . s S S S s . .
      . . s S S S s . .
      . . s S S S s . .
      . . s s s s s . .
      - . . . . . . . -

  icing_on_the_cake:   # Iced wafers take two hits.
    caption: Icing on the Cake
    moves: 27
    colours: [red, blue, green, purple, orange]
    goals: {wafer: 23}
    star_scores: [3500, 9500, 14000]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . W . . . .
      . . . W W W . . .
      . . W w w w W . .
      . W w w w w w W .
      - w w w w w w w -

  rock_garden:   # Nothing breaks rock sugar. Jellies slip round it.
    caption: Rock Garden
    moves: 18
    colours: [red, blue, green, yellow, purple, orange]
    goals: {orange: 22, green: 22}
    star_scores: [2000, 6000, 8500]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . X . . . X . .
      . . . . . . . . .
      . . . . X . . . .
      . . . . . . . . .
      . X . . . . . X .
      . . . . . . . . .
      - . . . . . . . -

  sundae_glass:   # Cherries in a glass that narrows.
    caption: Sundae Glass
    moves: 27
    colours: [blue, green, yellow, purple, orange]
    goals: {cherry: 3, blue: 25}
    star_scores: [3000, 8000, 11500]
    map: |
      . . C . C . C . .
      . . . . . . . . .
      . . . . . . . . .
      v . . . . . . . v
      - v . . . . . v -
      - - w w w w w - -
      - - . . . . . - -
      - - v v v v v - -

  fudge_factory:   # Fudge spreads in each turn that leaves it alone.
    caption: Fudge Factory
    moves: 22
    colours: [red, blue, green, yellow, purple]
    goals: {fudge: 16}
    star_scores: [3500, 9500, 14000]
    map: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      F . . . . . . F
      F F . F F . F F
      F F F F F F F F

  butterfly:   # Stained wings on a narrow body.
    caption: Butterfly
    moves: 18
    colours: [red, blue, yellow, purple, orange]
    goals: {stain: 22}
    star_scores: [2000, 6000, 8500]
    map: |
      . . . - - - . . .
      . s s . - . s s .
      . s S s . s S s .
      . . s s . s s . .
      - . . . . . . . -
      . . s s . s s . .
      . s s . . . s s .
      . . . . - . . . .

  birdcage:   # Open the cage to get at the stains.
    caption: Birdcage
    moves: 18
    colours: [red, blue, green, yellow, orange]
    goals: {cage: 12, stain: 9}
    star_scores: [2500, 7500, 11000]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . . r b g . . .
      . . y s s s o . .
      . . b s S s r . .
      . . g s s s y . .
      . . . o r b . . .
      - . . . . . . . -

  fruit_salad:   # All six colours, and room for cascades.
    caption: Fruit Salad
    moves: 25
    colours: [red, blue, green, yellow, purple, orange]
    target: 9000
    star_scores: [9000, 10500, 12500]
    map: |
      - . . . . . . . -
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . * . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      - . . . . . . . -

  twin_jars:   # Two boards in one. Beams cross the gap.
    caption: Twin Jars
    moves: 22
    colours: [red, green, yellow, purple]
    goals: {stain: 20, wafer: 12}
    star_scores: [3500, 10500, 15000]
    map: |
      . . . . - . . . .
      . . . . - . . . .
      . . . . - . . . .
      . . . . - . . . .
      s s s s - s s s s
      s S S s - s S S s
      w s s w - w s s w
      W W W W - W W W W

  layer_cake:   # Dig a way down for the cherries.
    caption: Layer Cake
    moves: 23
    colours: [red, blue, green, yellow, orange]
    goals: {cherry: 2, wafer: 16}
    star_scores: [3000, 8000, 12000]
    map: |
      . . C . . C . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      w w w w w w w w
      . . . . . . . .
      W W W W W W W W
      . . . . . . . .
      v v v v v v v v
