# Hex Garden: plant what is dealt in a six-sided bed, and grow it three by three into a blossom tree.
format: 2
title: Hex Garden
extends: [base/boosters, base/modes, base/lessons]
include: [pieces.yaml, boosters.yaml, look.yaml, audio.yaml]

about:
  blurb: Plant three, see them grow
  logo: title.svg
  color: "#4fae62"
  cover: [blossom_tree, tulip, sprout]
  order: 6
  help:
    - {text: "Drag the plant to a free plot, or tap the plot. Tap Next to swap.", show: seed}
    - {text: Three alike that touch grow into the next. A bubble shows which., show: [seed, seed, seed]}
    - {text: "Big groups pay more. If the new plant makes three again, that is a combo.", show: [sprout, bluebell, tulip]}
    - {text: The game ends when the bed is full., show: [sunflower, berry_bush]}
    - {text: The bolt holds your boosters. Each day's first game earns one., show: [dig_token, undo_token, wildflower]}

systems:
  supply:
  drag:
  grid:
  groups: {through: grid, least: 3, wild: highest}
  merge: {pause: 0.32}

map: |
  - . . . -
   . . . .
  . . . . .
   . . . .
  - . . . -

entities:
  bed:
    at: [270, 232]
    grid: {shape: hex, spacing: 94, rows: 5, glide: 0.12}
    drag: {moves: false, displaces: false}
  stump:
    at: [270, 756]
    hand: {reach: 76}
    supply:
      opening: [seed, seed, seed, sprout, sprout]
      pool: >   # Richer as the garden grows, and so harder to keep tidy.
        {'seed': 4, 'sprout': 4, 'bluebell': 3,
        'tulip': 3 if season >= 5 else 0, 'sunflower': 2 if season >= 7 else 0}

variables:
  finest: {start: 1, max: 8}   # the highest tier grown so far
  combo_pays: true

formulas:
  season: finest

tables:
  ratings: {rows: {B: {least: 4000}, A: {least: 10000}, S: {least: 30000}}}

events:
  paid: [points, at]
  inspect:

rules:
  plant:   # Outside `rush`, only results carry a combo on, so haste earns nothing.
    when: landed
    if: event.played
    do:
      - {if: level.mode != 'rush', set: {combo_until: 0}}
      - sound: {name: dig, at: event.at}
      - burst: {effect: crumbs, at: "event.at + [0, 26]"}
  grow:
    when: merged
    do:
      - emit: {event: paid, with: {points: prefab(event.prefab).data.points * (event.size - 2), at: event.at}}
      - sound: {name: grow, pitch: "2 ** ([0, 2, 4, 7, 9, 12, 14, 16][event.tier - 1] / 12)", at: event.at}
      - burst: {effect: shockwave, at: event.at, scale: 1.2}
      - burst: {effect: petals, at: event.at, color: prefab(event.prefab).data.tint, scale: 1 + event.tier / 9}
      - rumble: {strength: 0.1 * event.tier}
      - {if: event.tier >= 5, shake: event.tier - 1}
  pay:
    when: paid
    do:
      - add: {score: event.points * combo}
      - float: {text: "+{event.points * combo:,}", at: event.at, style: points, alone: true}
  celebrate:   # The first of each kind, and every blossom tree.
    when: merged
    if: event.tier >= min(finest, 7)
    do:
      - set: {finest: event.tier + 1}
      - {if: finest >= 5, sound: fanfare}
      - {if: finest >= 5, burst: {effect: blossom_rain, at: [270, 140]}}
      - float:
          text: "{prefab(event.into).title if event.into else 'Full Bloom'}!"
          at: [270, 196]
          style: cheer
          seconds: 1.8
          alone: true
  await_merges:   # By the time of the inspection, a group that this landing completed has freed its plots.
    when: landed
    do: [emit: {event: inspect, delay: 0.1}]
  overgrown:      # A settling result may yet merge, and its landing brings another inspection.
    when: inspect
    if: count(free_cells()) == 0 and count(tagged('settling')) == 0
    do: [end: lost, sound: dusk]

modes:   # A deal that friends share grows richer with its length, whatever has been grown.
  daily:
    formulas: &same_for_all
      season: 7 if stump.supply.dealt > 120 else 5 if stump.supply.dealt > 30 else 1
  rush:
    blurb: Three minutes. Haste multiplies
    formulas: *same_for_all
    variables:
      combo: {start: 0, max: 5}
      combo_window: 4   # time for two or three plantings
    tables:
      ratings: {rows: {B: {least: 6000}, A: {least: 12000}, S: {least: 20000}}}
    bot: {pause: 1.5}   # nearer to a person's pace, since pace pays here

bot:   # Room to plant, and like beside like or beside what it grows into.
  goal: >
    20 * count(free_cells())
    + sum([get({0: 0.6, 1: 1}, abs(a.tier - b.tier), -0.4) * a.tier for a in tagged('plant') for b in near(a)])
  tries: 5
  pause: 0.5
  until: count(tagged('settling')) == 0
