# Three boosters. None is a move, so none brings a new tile or scores.
systems:
  undo: {keeps: [boosters_paid]}

prefabs:
  vanish_token: {extends: token, sphere: {color: "#e0407f", face: vortex.svg}}
  shuffle_token: {extends: token, sphere: {color: "#1ea9c9", face: shuffle.svg}}
  double_token: {extends: token, sphere: {color: "#ff9a2b", face: twice.svg}}

tables:
  boosters:
    rows:
      vanish: {title: Wormhole, note: Swallows any one tile., token: vanish_token, aimed: true}
      shuffle: {title: Shuffle, note: The tiles trade places at random., token: shuffle_token}
      double: {title: Double, note: Doubles any tile that is below your best., token: double_token, aimed: true}

variables:
  boosters_paid: {type: list}   # in this game, in order
  boosters_at_work: 0           # how many of those have not been undone

formulas:
  booster_targets(name): "[tile for tile in pieces_on() if name != 'double' or tile.tier < finest]"
  booster_fits(name): count(unique([tile.tier for tile in pieces_on()])) > 1 if name == 'shuffle' else count(pieces_on()) > 1

rules:
  use_vanish:
    when: boost
    if: event.name == 'vanish'
    do:
      - burst: {effect: halo, at: event.target.at, color: "#ff7fa8", scale: 1.4}
      - burst: {effect: sparks, at: event.target.at, color: "#ff9cd0", scale: 1.5}
      - remove: event.target
  use_shuffle:
    when: boost
    if: event.name == 'shuffle'
    do: [shuffle: {until: can_move()}]
  use_double:
    when: boost
    if: event.name == 'double'
    do:
      - burst: {effect: halo, at: event.target.at, color: "#ffe14d"}
      - burst: {effect: stars, at: event.target.at, scale: 1.5}
      - become: {target: event.target, prefab: "tiers('numbers')[event.target.tier]"}
  note_booster:
    when: boost
    do: [add: {boosters_paid: event.name, boosters_at_work: 1}]
  return_boosters:   # Those whose work an undo has taken back
    when: undone
    do:
      - each: boosters_paid[boosters_at_work:]
        do: [put: {in: booster_stock, key: it, value: stock_of(it) + 1}]
      - set: {boosters_paid: "boosters_paid[:boosters_at_work]"}

styles:
  mark: {corner: 24, border: "#ffe14d", border_width: 6}

widgets:
  boosters: {at: [62, 812]}
  booster_aim:   # A frame, which leaves the tile in sight
    children:
      marks:
        children:
          mark:
            size: [112, 112]
            children:
              without: shade
              sight: {type: panel, without: file, size: [114, 114], style: mark, sway: {grow: 0.02}}
