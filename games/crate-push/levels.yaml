# Thirty quays over one day. Each `par` is the fewest steps, as `popdrop solve crate-push --level N` proves.
levels:
  # Morning: the ropes, with up to three crates.
  first_shift:
    room: First Shift
    par: 3
    map: |
      - W W W W W -
      W W . . . W W
      W K . C . g W
      W W . . . W W
      - W W W W W -
  round_the_bend:
    room: Round the Bend
    par: 7
    tip: Walk round a crate to push it another way.
    map: |
      - - W W W W
      W W W . g W
      W . . . . W
      W . C . . W
      W K . . . W
      W W W W W W
  long_way_round:
    room: Long Way Round
    par: 8
    tip: You cannot pull, so get behind it.
    map: |
      - - W W W - -
      W W W g W W W
      W . . K . . W
      W . W C W . W
      W . . . . . W
      W W W W W W W
  one_at_a_time:
    room: One at a Time
    par: 11
    tip: Two crates in a row are too heavy to push.
    map: |
      - W W W W W -
      W W . g . W W
      W . . . . . W
      W K C C . g W
      W . . . . . W
      W W . . . W W
      - W W W W W -
  tight_corners:
    room: Tight Corners
    par: 14
    tip: A crate in a corner is stuck for good. Undo is free.
    map: |
      - W W W W -
      W W . . W W
      W . . . . W
      W . C C . W
      W g W K g W
      W . . . W W
      W W . . W -
      - W W W W -
  the_bollard:
    room: The Bollard
    par: 18
    tip: Lost? The bulb shows a way on.
    map: |
      - W W W W W -
      W W . . . W W
      W . . . C . W
      W . . W . . W
      W . g . g . W
      W W . C . W W
      - W W K W W -
      - - W W W - -
  slipway:
    room: Slipway
    par: 21
    tip: Match par, the fewest steps, for three stars.
    map: |
      W W W W W - -
      W . . . W - -
      W . . . W W W
      W . W g . . W
      W . . . W . W
      W W W C C K W
      - - W . . g W
      - - W W W W W
  figure_eight:
    room: Figure Eight
    par: 24
    map: |
      - W W W W W -
      - W . . . W -
      W W . W K W W
      W . . . C . W
      W g . . . . W
      W W C W g W W
      - W . . . W -
      - W W W W W -
  crows_nest:
    room: Crow's Nest
    par: 22
    map: |
      - - W W W - -
      - W W g W W -
      W W . . . W W
      W g . . . g W
      W . C . C K W
      W W . C . W W
      - W . . . W -
      - W W W W W -
  gangplank:
    room: Gangplank
    par: 31
    map: |
      W W W W W W -
      W . . . . W W
      W . W g . . W
      W . . C W . W
      W W W . W . W
      - W K C . . W
      - W . . . W W
      - W g . W W -
      - W W W W - -

  # Sunset: three crates that get in each other's way.
  hourglass:
    room: Hourglass
    par: 22
    map: |
      W W W W W W W
      W . . W . . W
      W g . . g g W
      W W . . C W W
      W W C C . W W
      W . . . . . W
      W K . W . . W
      W W W W W W W
  fish_market:
    room: Fish Market
    par: 28
    map: |
      - - W W W W W
      - - W K . . W
      - W W C . . W
      W W . . W . W
      W . . C . g W
      W . C . W W W
      W g . g W - -
      W W W W W - -
  the_porthole:
    room: The Porthole
    par: 34
    map: |
      - - W W W W - -
      - W W . K W W -
      W W . C C . W W
      W g . . . C . W
      W . g W W . . W
      W W g . . . W W
      - W W . . W W -
      - - W W W W - -
  crab_claws:
    room: Crab Claws
    par: 41
    map: |
      W W W W W W W W
      W g . W W . . W
      W g C . g . . W
      W K C . C . . W
      W W . W W . W W
      - W . . . . W -
      - W W . . W W -
      - - W W W W - -
  lantern_room:
    room: Lantern Room
    par: 38
    map: |
      - W W W W W -
      W W . . . W W
      W . . C K . W
      W . W . W . W
      W . . C C . W
      W W g . . W W
      - W g . g W -
      - W W W W W -
  net_loft:
    room: Net Loft
    par: 41
    map: |
      W W W W W W -
      W . g g . W -
      W . . . C W -
      W W . W K W W
      - W . C C g W
      - W . . . . W
      - W W . . W W
      - - W . . W -
      - - W W W W -
  bottleneck:
    room: Bottleneck
    par: 48
    map: |
      - W W W W W -
      - W . . . W -
      - W . . . W -
      W W W . W W W
      W . g . . g W
      W . . W . C W
      W K C . C . W
      W W g . . W W
      - W W W W W -
  dry_dock:
    room: Dry Dock
    par: 48
    map: |
      W W W W W W W W
      W g . . W . . W
      W . . C . . K W
      W . W C W . . W
      W . W . . W W W
      W . g C . W - -
      W W g . . W - -
      - W W W W W - -
  rope_walk:
    room: Rope Walk
    par: 56
    map: |
      W W W W W - - -
      W . . . W W W -
      W . W . . g W W
      W g g C W . . W
      W W . . . C . W
      - W . W C . W W
      - W . . K W W -
      - W W W W W - -
  last_ferry:
    room: Last Ferry
    par: 53
    map: |
      - W W W W W -
      - W . . . W W
      - W . W . . W
      W W . . g g W
      W . C . W . W
      W K C g . . W
      W W C . W W W
      - W . . W - -
      - W W W W - -

  # Night: longer plans, mostly for four crates.
  compass_rose:
    room: Compass Rose
    par: 38
    map: |
      - - W  W W - -
      - W W  . W W -
      W W .  . . W W
      W . Cg . g . W
      W . .  W . . W
      W g C  . C g W
      W W .  C . W W
      - W W  K W W -
      - - W  W W - -
  boathouse:
    room: Boathouse
    par: 52
    map: |
      - W W W W W W
      - W . . . . W
      W W . W W . W
      W . . g g . W
      W C . W . W W
      W g . . . W -
      W W C C W W -
      - W K . W - -
      - W W W W - -
  lighthouse:
    room: Lighthouse
    par: 46
    map: |
      - W W W W W -
      - W . . . W -
      W W g C . W W
      W . . W . . W
      W g C . g g W
      W W . W C W W
      - W C . . W -
      - W K . . W -
      - W W W W W -
  smugglers_cove:
    room: Smugglers' Cove
    par: 71
    map: |
      - - - W W W W W
      - W W W . . . W
      - W . C K W . W
      W W . . C g . W
      W . C W . W W W
      W g . . . W W -
      W g . W . . W -
      W W W . . . W -
      - - W W W W W -
  whirlpool:
    room: Whirlpool
    par: 53
    map: |
      - W W W W - -
      - W . . W W -
      W W . C . W W
      W . C g . . W
      W . W . . g W
      W . . . W g W
      W W W C C g W
      - - W K . W W
      - - W W W W -
  anchor_chain:
    room: Anchor Chain
    par: 60
    map: |
      - W W W W W -
      - W . . K W -
      W W C W . W W
      W . . C C . W
      W . . C . . W
      W W W g W W W
      - W . g . W -
      - W . g g W -
      - W W W W W -
  starfish:
    room: Starfish
    par: 60
    map: |
      - - W W W W - -
      W W W . . W - -
      W . . . . W W W
      W . C W g . . W
      W W K C g W . W
      - W W . C . . W
      - - W . C W W W
      - - W g g W - -
      - - W W W W - -
  cargo_hold:
    room: Cargo Hold
    par: 62
    map: |
      W W W W  - - -
      W . . W  W W -
      W . g C  K W W
      W . g W  . . W
      W W . .  C . W
      - W . W  . W W
      - W . C  . . W
      - W W Cg . . W
      - - W g  . W W
      - - W W  W W -
  reef_knot:
    room: Reef Knot
    par: 73
    map: |
      W W W W W  - -
      W . . . W  W W
      W . W . C  . W
      W . g C K  . W
      W W W . W  g W
      - W . C Cg g W
      - W . . W  W W
      - W . . W  - -
      - W W W W  - -
  harbour_master:
    room: Harbour Master
    par: 70
    map: |
      - - W W W W W -
      - - W . . . W -
      - W W g W C W W
      W W . . . . . W
      W g C g W . . W
      W g C . C K W W
      W W W . . W W -
      - - W W W W - -
