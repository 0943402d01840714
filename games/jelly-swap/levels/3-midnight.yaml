# Midnight, levels 21-30: several obstacles at once, and few moves to spare.
levels:
  moonlit_pond:   # A wide pond of stains, with stepping stones.
    caption: Moonlit Pond
    moves: 20
    colours: [red, blue, green, yellow, purple]
    goals: {stain: 31}
    star_scores: [4000, 11000, 16000]
    map: |
      - - . . . . . - -
      - . . . . . . . -
      . . s s s s s . .
      . s X s S s X s .
      . s s S S S s s .
      . s s s X s s s .
      . . s s s s s . .
      - . . s s s . . -
      - - . . . . . - -

  hourglass:   # Everything passes through the waist.
    caption: Hourglass
    moves: 24
    colours: [red, blue, yellow, purple, orange]
    goals: {stain: 24, purple: 30}
    star_scores: [4500, 12500, 18000]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      - . . . . . . . -
      - - . . . . . - -
      - - - w w w - - -
      - - s s s s s - -
      - s s s s s s s -
      . s s S S S s s .
      . . s s s s s . .

  midnight_snack:   # Fudge behind a wall of wafers.
    caption: Midnight Snack
    moves: 29
    colours: [red, blue, green, purple, orange]
    goals: {fudge: 14, wafer: 13}
    star_scores: [5500, 16000, 23500]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      W W . . . . . W W
      F W . . W . . W F
      F F W W F W W F F
      F F w F F F w F F

  jailbreak:   # Six colours, and rows of cages.
    caption: Jailbreak
    moves: 27
    colours: [red, blue, green, yellow, purple, orange]
    goals: {cage: 11}
    star_scores: [2500, 7000, 10000]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . r . g . y . b .
      . . . . * . . . .
      . . p . o . r . .
      . . . . . . . . .
      . o . b . p . g .
      - . . . . . . . -

  cherry_orchard:   # Four cherries, with rocks and cages in the way.
    caption: Cherry Orchard
    moves: 28
    colours: [blue, green, yellow, purple, orange]
    goals: {cherry: 4}
    star_scores: [3500, 10000, 14500]
    map: |
      . C . C . C . C .
      . . . . . . . . .
      . . . . . . . . .
      . . X . . . X . .
      . b . g . y . p .
      . . . . X . . . .
      . w . w . w . w .
      v v v v v v v v v

  waffle_iron:   # A stain under every wafer.
    caption: Waffle Iron
    moves: 20
    colours: [red, blue, green, yellow, orange]
    goals: {stain: 29, wafer: 12}
    star_scores: [3500, 10500, 15500]
    map: |
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  Ws .  Ws .  Ws .  Ws .
      .  s  s  s  s  s  s  s  .
      .  Ws s  Ws S  Ws s  Ws .
      .  s  s  s  s  s  s  s  .
      .  Ws .  Ws .  Ws .  Ws .
      .  .  .  .  .  .  .  .  .

  sweet_tooth:   # A large order in six colours, while fudge creeps in.
    caption: Sweet Tooth
    moves: 26
    colours: [red, blue, green, yellow, purple, orange]
    goals: {red: 28, yellow: 28, blue: 28}
    star_scores: [2000, 6000, 8500]
    map: |
      - . . . - . . . -
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . F F F . . .
      - F F - - - F F -

  sticky_corners:   # The last stains are the hardest to reach.
    caption: Sticky Corners
    moves: 30
    colours: [red, green, yellow, purple, orange]
    goals: {stain: 16}
    star_scores: [7000, 20000, 29500]
    map: |
      S s . . . . . s S
      s s . . . . . s s
      . . . . . . . . .
      . . . w W w . . .
      . . . W - W . . .
      . . . w W w . . .
      . . . . . . . . .
      s s . . . . . s s
      S s . . . . . s S

  the_vault:   # A prism and stains, walled in.
    caption: The Vault
    moves: 22
    colours: [red, blue, green, yellow, purple]
    goals: {stain: 8, cage: 6, fudge: 6}
    star_scores: [3500, 9500, 14000]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . X r g b X . .
      . . W S S S W . .
      . . W S * S W . .
      F . W S S S W . F
      F F X y p r X F F

  grand_trifle:   # A layer of everything.
    caption: Grand Trifle
    moves: 21
    colours: [red, blue, green, yellow, orange]
    goals: {cherry: 2, stain: 15, wafer: 9}
    star_scores: [6500, 18500, 26500]
    map: |
      . . C . . . C . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      s r s s b s s g s
      s S S S S S S S s
      W W w w W w w W W
      v . . . . . . . v
      - v v v v v v v -
