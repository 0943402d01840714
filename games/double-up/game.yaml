# Double Up: slide all the tiles at once, and join equal numbers on the way to 2048 and beyond.
format: 2
title: Double Up
extends: [base/board, base/undo, base/hint, base/modes, base/boosters, base/lessons]
include: [pieces.yaml, look.yaml, audio.yaml, boosters.yaml, modes.yaml]

about:
  blurb: Slide stardust into a sun
  logo: title.svg
  color: "#5b45c9"
  cover: [tile_2048, tile_128, tile_16]
  order: 9
  help:
    - {text: "Swipe to slide all the tiles. Every move brings a new 2 or 4.", show: [tile_2, tile_4]}
    - {text: "Two equal numbers that meet become their sum, and score it.", show: [tile_8, tile_8, tile_16]}
    - {text: "Make the Sun, 2048, and then go on.", show: tile_2048}
    - {text: "It ends when nothing can move. Undo takes moves back, even then.", show: undo_sign}
    - {text: The bolt holds your boosters. Each day's first game earns one., show: [vanish_token, shuffle_token, double_token]}
    - {text: "In Rush, moves in a row that make 16 or more pay up to 5 times.", show: rush_sign}

systems:
  swipe:

entities:
  board:
    at: [270, 500]
    grid: {shape: square, columns: 4, spacing: 118, pace: 0.11}
    swipe:

variables:
  finest: 2   # the highest tier so far; a 4 can be dealt, so it is no discovery

tables:
  ratings: {rows: {B: {least: 3000}, A: {least: 8000}, S: {least: 20000}}}

events:
  blocked:
  discovered: [prefab, number, at]

rules:
  open:   # A board that was given tiles gets no more.
    when: started
    if: count(pieces_on()) == 0
    do: [refill: {with: &new_tiles {tile_2: 9, tile_4: 1}, count: 2}]
    else: [set: {finest: "max([finest] + [it.tier for it in pieces_on()])"}]
  slide:
    when: swiped
    do:
      - slide: {toward: event.direction, merge: true, as: slid}
      - {if: not slid, emit: blocked}
  join:
    when: merged
    let: {number: event.result.data.number}
    do:
      - add: {score: number}
      - if: event.result.tier > finest
        do:
          - set: {finest: event.result.tier}
          - emit: {event: discovered, with: {prefab: event.into, number: number, at: event.at}}
  deal:   # A swipe that changes nothing is no turn.
    when: turn_ended
    do: [refill: {with: *new_tiles, count: 1}]
  stuck:
    when: calmed
    if: not can_move()
    do: [end: lost]

bot:   # Neighbours that differ little, and the large numbers early on a snake from the top left corner.
  goal: >
    2 * score
    - sum([abs(a.data.number - (piece_at(cell).data.number if piece_at(cell) else 0)) * (1 if piece_at(cell) else 2)
    for a in pieces_on() for cell in around(a)])
    - sum([a.data.number * (4 * a.cell.row + abs(a.cell.column - 3 * (a.cell.row % 2))) for a in pieces_on()])
  pause: 0.2
