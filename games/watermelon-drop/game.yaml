# Watermelon Drop: merge fruit in a glass jar, all the way up to the watermelon.
format: 2
title: Watermelon Drop
extends: [base/drop_boosters, base/modes]
include: [pieces.yaml, look.yaml, audio.yaml]

about:
  blurb: Merge up to the watermelon
  logo: title.svg
  color: "#4fb4f5"
  cover: [watermelon, peach, cherry]
  order: 1
  help:
    - {text: "Drag to aim, and let go to drop the fruit.", show: cherry}
    - {text: Two alike that touch become the next fruit., show: [orange, orange, lemon]}
    - {text: Bigger fruits pay much more., show: watermelon}
    - {text: "Fruit above the rim for 3 seconds, or out of the jar, ends the game.", show: [kiwi, peach]}
    - {text: The bolt holds your boosters. Each day's first game earns one., show: [shake_token, pluck_token, undo_token]}

systems:
  spills:

entities:
  dropper:
    supply:
      pool: [grape, cherry, orange, lemon, kiwi]

tables:
  ratings:   # from the bots' scores: see docs/games.md
    rows:
      B: {least: 2500}
      A: {least: 5000}
      S: {least: 8000}

modes:
  rush:
    tables:
      ratings: {rows: {B: {least: 10000}, A: {least: 20000}, S: {least: 30000}}}

events:
  paid: [points, at]

rules:
  reward:
    when: merged
    do:
      - emit:
          event: paid
          with: {points: 2 ** event.tier if event.into else 10000, at: event.at}
      - sound: {name: merge, pitch: 1.6 * 0.91 ** event.tier, at: event.at}
      - burst: {effect: shockwave, at: event.at, scale: event.radius / 26}
      - burst:
          effect: juice
          at: event.at
          color: prefab(event.prefab).data.juice
          scale: 0.6 + event.radius / 70
      - rumble: {strength: 0.12 + 0.08 * event.tier, seconds: 0.03 + 0.015 * event.tier}
  pay:
    when: paid
    do:
      - add: {score: event.points}
      - float: {text: "+{event.points:,}", at: event.at, style: points}
  jolt:
    when: merged
    if: event.tier >= 6
    do: [shake: event.tier - 3]
  celebrate:
    when: merged
    if: "'watermelon' in [event.prefab, event.into]"
    do:
      - sound: fanfare
      - burst: {effect: confetti, at: event.at}
      - float:
          text: "{'Watermelon!' if event.into else 'Jackpot!'}"
          at: [270, 430]
          style: cheer
          seconds: 1.6
  spill:
    when: spilled
    do: [end: lost]
