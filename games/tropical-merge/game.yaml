# Tropical Merge: restore three islands by merging what they offer. Progress lasts for good.
format: 2
title: Tropical Merge
lasting: true
extends: base/combo
include:
  - pieces.yaml
  - islands.yaml
  - economy.yaml
  - requests.yaml
  - story.yaml
  - tasks.yaml
  - look.yaml
  - dialogs.yaml
  - audio.yaml
  - models/nature.yaml
  - models/goods.yaml
  - models/island.yaml

about:
  blurb: Restore Lisa's three islands
  logo: title.svg
  color: "#12b8c9"
  cover: [tiki_totem, banana_bunch, hibiscus]
  order: 5
  help:
    - Drag three alike side by side to merge them. Five make two!
    - Spawn Item costs 1 energy. Energy returns, even while you are away.
    - Make what Lisa asks for, and press Give.
    - Merges earn stars. Tap a cloud to spend them on more land.
    - Merge beside weeds or vines to clear them, or tap them to use energy.
    - Tap coins and amulets to collect them. Merged, they are worth more.
    - Drag anything else to the bin to sell it. Drag the sea to look around.

systems:
  drag:
  camera:
  grid:
  groups: {through: grid, least: 3}
  merge: {recipe: {5: 2, 3: 1}, last: stays, pause: 0.3}
  timers:

variables:
  score: {scope: profile}
  found: {type: set, scope: profile}      # for the collection book
  waiting: {type: list, scope: profile}   # rewards that did not fit
  tally: {type: map, scope: profile}      # deeds so far, for tasks and achievements

events:
  reward: [prefab, at]   # an item for a free tile, or else for the queue
  say: {texts: text}

entities:
  board:
    at: [270, 548]
    grid: {shape: square, columns: 6, rows: 8, spacing: 53, widest: 528, glide: 0.16}
    camera: {least: 0.7, most: 1.7, reach: [190, 190]}
    drag:
      appeal: >
        9 if 'collectable' in it.tags and (it.tier > 1 or count(free_cells()) < 6)
        else 8 if it in frontier() and 'fog' in it.tags and stars >= fog_price
        and player_level >= it.data.level and amulets >= it.data.amulets
        else 7 if it in frontier() and 'growth' in it.tags and count(free_cells()) < 4
        and energy >= it.data.energy else 0

rules:
  without: [keep_score, await_result, show_result]
  pick_up:
    when: picked
    do:
      - sound: {name: pick_up, at: event.piece.at}
      - rumble: 0.005
  put_down:
    when: landed
    do: [sound: {name: put_down, at: event.at}]
  refuse:
    when: refused
    do: [sound: {name: refused, at: event.at}]
  reward_merge:
    when: merged
    let: {earned: event.tier * count(event.results)}
    do:
      - add: {stars: earned, experience: earned, score: 10 * earned, found: event.into}
      - add: {tally: {merges: 1, big_merges: 1 if event.size >= 5 else 0}}
      - float: {text: "+{earned}", at: "event.at - [0, 50]", style: star_points}
      - sound:
          name: chime
          at: event.at
          pitch: "[1, 1.125, 1.25, 1.5, 1.667, 2][min(5, event.tier - 1)]"
      - burst: {effect: stars, at: "event.at - [0, 20]"}
      - {if: event.size >= 5 or event.tier >= 3, burst: {effect: party, at: event.at}}
      - {if: event.tier >= 4, shake: 4}
      - rumble: {seconds: [0.01, 0.03, 0.01]}
      - {if: event.size >= 4, emit: {event: reward, with: {prefab: "'coin'", at: event.at}}}
  hand_over:
    when: reward
    do:
      - add: {found: event.prefab}
      - if: free_cells()
        do: [spawn: {prefab: event.prefab, cell: "free_cells(event.at)[0]", at: event.at}]
        else: [add: {waiting: event.prefab}]
  make_room:
    when: displaced
    do: [add: {waiting: event.piece.prefab}, remove: event.piece]
  say:
    when: say
    do:
      - float: {text: "{event.text}", at: [270, 730], style: remark, seconds: 2.2, alone: true}
      - sound: refused

bot:
  tries: 0   # It goes by what each button, tap and move promises.
  pause: 2.5
