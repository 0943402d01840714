# Crate Push: shove every crate onto a goal. Only a booster can pull one.
format: 2
title: Crate Push
extends: [base/board, base/undo, base/hint, base/journey]
include: [pieces.yaml, look.yaml, audio.yaml, worlds.yaml, boosters.yaml, levels.yaml]

about:
  blurb: Shove every crate onto a star
  logo: title.svg
  color: "#1aa6b8"
  cover: [keeper, crate, crate]
  order: 12
  help:
    - {text: Swipe to take a step. Keep dragging to keep walking., show: keeper}
    - {text: Push every crate onto a star. Any crate fits any star., show: [crate, goal]}
    - {text: "You can push one crate at a time. Only a booster can pull.", show: [keeper, crate]}
    - {text: Undo takes back as many steps as you like. Tap the bulb for a hint., show: [undo_sign, bulb_sign]}
    - {text: Par is the fewest steps that win. Match it for three stars., show: star_sign}
    - {text: "The bolt holds your boosters. They cost no step. Stars open chests of them.", show: [pull_token, smash_token, breather_token]}

systems:
  swipe:

entities:
  quay:
    at: [270, 486]
    grid: {shape: square, spacing: 80, widest: 508, tallest: 680, pace: 0.11}
    swipe: {repeat: true}

legend:
  W: wall
  g: goal
  C: crate
  K: keeper

variables:
  steps: 0
  par: 0   # the fewest steps that win, by `popdrop solve`; without one, any win earns three stars

rules:
  step:
    when: swiped
    do: [shove: {target: "tagged('keeper')", toward: event.direction, most: 1}]
  count_step:   # A bump changes nothing, so it is no turn.
    when: turn_ended
    do: [add: {steps: 1}]
  all_home:
    when: [turn_ended, pulled]
    if: all(has(crate, 'goal') for crate in tagged('crate'))
    do:
      - set:
          stars: 3 if steps <= par or not par else 2 if steps <= 1.5 * par else 1
          score: clamp(1000 - 10 * (steps - par), 100, 1000)
      - end: won

bot:
  least: shoves_to(tagged('crate'), tagged('goal'), by=tagged('keeper'))
  pause: 0.15
