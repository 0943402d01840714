# Tropical Merge: restore six islands by merging what they offer, and then chart more without end.
format: 2
version: 2
title: Tropical Merge
lasting: true
extends: base/combo
include:
  - items.yaml        # what there is
  - roles.yaml        # what producers, chests, tools, creatures and recipes do
  - economy.yaml
  - land.yaml         # clouds, obstacles and the view
  - twists.yaml
  - building.yaml
  - requests.yaml
  - story/banana_cay.yaml
  - story/pearl_lagoon.yaml
  - story/ember_peak.yaml
  - story/firefly_marsh.yaml
  - story/penguin_rock.yaml
  - story/starfall_atoll.yaml
  - islands.yaml
  - horizon.yaml      # the islands after the story
  - tasks.yaml
  - upgrade.yaml
  - ui/look.yaml
  - ui/marks.yaml
  - ui/bars.yaml
  - ui/requests.yaml
  - ui/guide.yaml
  - ui/shop.yaml
  - ui/tasks.yaml
  - ui/book.yaml
  - ui/chart.yaml
  - audio.yaml

about:
  blurb: Restore Lisa's islands, and chart more
  logo: title.svg
  color: "#12b8c9"
  cover: [tiki_totem, banana_bunch, hibiscus]
  order: 5
  help:
    - {text: Drag three alike side by side to merge them. Five make two!, show: [banana, banana, banana]}
    - {text: "Spawn Item costs 1 energy. Energy returns, even while you are away.", show: spark_berry}
    - {text: "Make what your friends ask for, and press Give.", show: [lisa, koa]}
    - {text: "Merges earn stars. Tap a cloud to spend them on more land.", show: cloud_sign}
    - {text: "Merge beside weeds or vines to clear them, or tap them to use energy.", show: [weeds, vines]}
    - {text: "Tap anything to learn what it is, and to collect, open or use it.", show: [wooden_chest, coin_stack, chopping_block]}
    - {text: "Drag an item to the bin to sell it. Drag the ground to look around.", show: coin_pouch}

systems:
  drag:
  props:
  camera:
  grid:
  groups: {through: grid, least: 3, wild: largest}
  merge:
    recipe: {5: 2, 3: 1}
    last: stays
    pause: 0.3
    cascades: it.prefab not in wanted
  timers:

variables:
  score: {scope: profile}
  waiting: {type: list, scope: profile}   # rewards that did not fit
  tally: {type: map, scope: profile}      # deeds so far, for tasks and achievements
  merges_here: 0

formulas:
  deeds(kind): get(tally, kind, 0)
  room: count(free_cells())

events:
  reward: [prefab, at]   # an item for a free tile, or else for the queue
  say: {texts: text}

entities:
  board:
    at: [270, 548]
    grid: {shape: square, columns: 6, rows: 8, spacing: 53, widest: 528, glide: 0.16}
    camera: {least: 0.7, most: 2.2, reach: [260, 240], anywhere: true}
    drag:
      combines: "0.01 + 15 * (recipe_for(a, b) in crafts_lacking) if recipe_for(a, b) else 9 * can_clear(a, b)"
      hoards: it.prefab in wanted and owned(it.prefab) < 3 + needed(it.prefab) and room > 0
      appeal: >
        9 if 'collectable' in it.tags and (it.tier > 1 or room < 6)
        else 8 if 'fog' in it.tags and not why_shut(it)
        else 7 if 'growth' in it.tags and room < 4 and energy >= effort(it) and it in frontier()
        else 3 if 'chest' in it.tags and room > it.data.holds
        else 1.8 if 'producer' in it.tags and room > 4 and it.data.gives in chains_in_play and charges(it)
        else 0
  calendar:
    timer: {seconds: 0.25, repeat: true}

rules:
  without: [keep_score, await_result, show_result]
  pick_up:
    when: picked
    do:
      - sound: {name: pick_up, at: event.piece.at}
      - rumble: 0.005
  put_down:
    when: [landed, relocated]
    do: [sound: {name: put_down, at: event.at}]
  refuse:
    when: refused
    do: [sound: {name: refused, at: event.at}]
  reward_merge:
    when: merged
    before: level_up
    let: {earned: "event.tier * count(event.results) * (2 if has(cell_at(event.at), 'vent') else 1)"}
    do:
      - add: {stars: earned, experience: earned, score: 10 * earned, merges_here: 1}
      - add: {tally: {merges: 1, big_merges: 1 if event.size >= 5 else 0}}
      - emit: {event: find, with: {prefab: event.into}}
      - float: {text: "+{earned}", at: "event.at - [0, 50]", style: star_points}
      - sound:
          name: chime
          at: event.at
          pitch: "[1, 1.125, 1.25, 1.5, 1.667, 2][min(5, event.tier - 1)]"
      - burst: {effect: stars, at: "event.at - [0, 20]"}
      - {if: event.size >= 5 or event.tier >= 3, burst: {effect: party, at: event.at}}
      - {if: event.tier >= 4, shake: 4}
      - rumble: {seconds: [0.01, 0.03, 0.01]}
      - {if: event.size >= 4, emit: {event: windfall, with: {prefab: "'coin'", at: event.at}}}
  hand_over:
    when: reward
    do:
      - emit: {event: find, with: {prefab: event.prefab}}
      - if: free_cells()
        do: [spawn: {prefab: event.prefab, cell: "free_cells(event.at)[0]", at: event.at}]
        else: [add: {waiting: event.prefab}]
  make_room:
    when: displaced
    do: [add: {waiting: event.piece.prefab}, remove: event.piece]
  say:
    when: say
    do:
      - float: {text: "{event.text}", at: "in_world([270, 640])", style: remark, seconds: 2.2, alone: true}
      - sound: refused

bot:
  tries: 0   # It goes by what each button, tap and move promises.
  pause: 2.5
