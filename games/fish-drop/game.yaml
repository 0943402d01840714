# Fish Drop: merge sea creatures in an aquarium, up to the golden pufferfish.
format: 2
title: Fish Drop
extends: [base/drop_boosters, base/modes, base/lessons]
include: [pieces.yaml, look.yaml, audio.yaml, reef.yaml]

about:
  blurb: Raise the golden pufferfish
  logo: title.svg
  color: "#1479c9"
  cover: [golden_pufferfish, squid, clownfish]
  order: 2
  help:
    - {text: Drag to aim and let go. Two alike that touch become a bigger creature., show: [clownfish, clownfish, blue_tang]}
    - {text: The golden pufferfish is the goal. Two of them pay a huge bonus., show: golden_pufferfish}
    - {text: Over the line for more than 3 seconds ends the game., show: tiki_fish}
    - {text: "In Reef mode, water rolls the pile, shrimps hop and sharks eat clownfish.", show: [shark, current_token]}
    - {text: The bolt holds your boosters. Each day's first game earns one., show: [shake_token, pluck_token, undo_token]}

systems:
  physics: {gravity: 1150, spin_drag: 0.9, top_rise: 620}   # floatier than in air

variables:
  largest: clownfish

entities:
  jar:
    at: [270, 356]
    container: {width: 440, height: 506, corner: 90, wall: 24, guard: 1200, bounce: 0.45}
  dropper:
    at: [270, 256]
    rail: {cooldown: 0.5}
    supply:
      pool: [clownfish, blue_tang, shrimp_cat]

tables:
  ratings:   # from the bots' scores: see docs/games.md
    rows: {B: {least: 3000}, A: {least: 6000}, S: {least: 9000}}

modes:
  rush:
    tables:
      ratings: {rows: {B: {least: 12000}, A: {least: 22000}, S: {least: 35000}}}

rules:
  appear:
    when: reloaded
    do: [sound: {name: appear, at: event.at}]
  splash:
    when: dropped
    do: [burst: {effect: bubbles, at: event.at, scale: 0.7}]
  reward:
    when: merged
    do:
      - add: {score: prefab(event.prefab).data.points}
      - float: {text: "+{prefab(event.prefab).data.points:,}", at: event.at, style: points}
      - sound: {name: merge, pitch: 1.4 * 0.9 ** event.tier, at: event.at}
      - burst: {effect: bubbles, at: event.at, scale: 0.6 + event.radius / 70}
      - burst: {effect: stars, at: event.at, scale: 0.6 + event.radius / 90}
      - rumble: 0.05
      - if: event.into and event.tier >= prefab(largest).tier
        set: {largest: event.into}
  jolt:
    when: merged
    if: event.tier >= 4
    do: [shake: 2 * event.tier - 5]
  celebrate:
    when: merged
    if: "'golden_pufferfish' in [event.prefab, event.into]"
    do:
      - sound: fanfare
      - burst: {effect: confetti, at: event.at}
      - burst: {effect: shockwave, at: event.at, color: gold, scale: 5}
      - float:
          text: "{'Golden!' if event.into else 'Jackpot!'}"
          at: [270, 440]
          style: cheer
          seconds: 1.6
