# Three boosters, and five more moves after a loss. None spends a move, or lets fudge spread.
prefabs:
  hammer_token: {extends: token, sphere: {color: "#f2559f", face: hammer.svg}}
  shuffle_token: {extends: token, sphere: {color: "#2aa5ff", face: shuffle.svg}}

tables:
  boosters:
    rows:
      hammer: {title: Hammer, note: "Hits one jelly, wafer, fudge or cage.", token: hammer_token, aimed: true}
      shuffle: {title: Shuffle, note: Deals the loose jellies anew., token: shuffle_token}
      prism: {title: Prism, note: Turns a plain jelly into a prism., token: prism, aimed: true}

variables:
  second_chance_note: Five more moves

formulas:
  booster_fits(name): not tagged('popping') and not tagged('moving') and (name != 'shuffle' or booster_targets('prism'))
  booster_targets(name): >
    [p for p in pieces_on() if (p.prefab not in ['rock', 'cherry'] if name == 'hammer' else p.prefab in colours and not covers(p, 'cage'))]

rules:
  use_hammer:
    when: boost
    if: event.name == 'hammer'
    do:
      - set: {cascade: 1, newborn: "[]"}
      - emit: {event: struck, with: {pieces: "[event.target]", at: event.target.at}}
      - burst: {effect: shockwave, at: event.target.at, scale: 1.6}
      - shake: 4
  use_shuffle: {when: boost, if: event.name == 'shuffle', do: [emit: stirred]}
  use_prism:
    when: boost
    if: event.name == 'prism'
    do:
      - burst: {effect: spectrum, at: event.target.at, scale: 0.6}
      - sound: special
      - become: {target: event.target, prefab: prism}
  grant_moves:
    when: second_chance
    do:
      - add: {moves: 5}
      - float: {text: +5 moves!, at: [270, 260], style: warning, seconds: 1.4}
      - {if: not can_move(), emit: shuffled}

widgets:
  boosters: {at: [389, 900], size: [76, 76]}
  booster_aim:   # It leaves the goals and the jellies in sight.
    children:
      asking: {at: [0, 416]}
      words: {at: [-70, 416]}
      cancel: {at: [170, 414]}
      marks:
        children:
          mark:
            size: [60, 60]
            children:
              without: shade
              sight: {type: panel, without: file, size: [54, 54], style: mark, sway: {grow: 0.02}}
