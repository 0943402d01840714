# Block Fit: place three shapes at a time, and clear full rows and columns to make room.
format: 2
title: Block Fit
extends: [base/board, base/hint, base/modes, base/boosters, base/lessons]
include: [pieces.yaml, look.yaml, audio.yaml, boosters.yaml, modes.yaml]

about:
  blurb: Lay the tiles, clear the lines
  logo: title.svg
  color: "#1f9fc9"
  cover: [tee, corner, square]
  order: 11
  help:
    - {text: Drag the three shapes onto the board. Then three more come., show: [tee, corner, square]}
    - {text: Full rows and columns clear. Several at once pay far more., show: [five, five_1]}
    - {text: "Clear again within three shapes for a streak, which multiplies the points.", show: streak_sign}
    - {text: An empty board pays 300. The game ends when no shape fits., show: empty_sign}
    - {text: The bolt holds your boosters. Each day's first game earns one., show: [hammer_token, fresh_token, broom_token]}
    - {text: "In Rush the streak goes by the clock: clear again within 6 seconds.", show: rush_sign}

systems:
  carry:

entities:
  board:
    at: [270, 418]
    grid: {shape: square, columns: 8, spacing: 59}
    carry: {from: tray, lift: 90}
  tray:
    at: [270, 782]
    grid: {shape: square, columns: 3, rows: 1, spacing: 170, tray: 0.5}

variables:
  streak: 0                    # clears in a row
  grace: {start: 0, min: 0}    # shapes left in which to keep the streak

formulas:
  next_streak: streak + 1      # what the next clear is multiplied by
  streak_now: streak
  is_met(name): streak > 0 and level.mode != 'rush' if name == 'streak' else level.mode == 'rush'

tables:
  ratings: {rows: {B: {least: 500}, A: {least: 2500}, S: {least: 6000}}}
  lessons:
    rows:
      streak: {title: Streak, text: "Clear again within three shapes, and it pays twice, then three times, and so on.", shows: streak_sign}
      chain: {title: Chains, text: "Clear again within 6 seconds, and it pays twice, then three times, and so on.", shows: rush_sign}

events:
  dealt:
  laid: [cells]
  cleared: [lines, points, at]
  lapsed:
  swept:

rules:
  deal:
    when: [started, turn_ended]
    if: count(pieces_on(tray)) == 0
    do: [refill: {board: tray, with: shapes}, emit: dealt]
  place:
    when: landed
    do:
      - split: {target: event.piece, as: blocks}
      - add: {score: count(blocks)}
      - emit: {event: laid, with: {cells: cells_of(blocks)}}
  clear:   # Rows and columns go together, and share the block where they cross.
    when: landed
    let: {lines: full_lines()}
    if: lines
    do:
      - set: {streak: next_streak, grace: 3}
      - let: {points: 10 * count(lines) ** 2 * streak}
      - add: {score: points}
      - pop: {target: unique(flat(lines)), from: event.at, speed: 1100}
      - emit: {event: cleared, with: {lines: count(lines), points: points, at: event.at}}
    else:
      - add: {grace: -1}
      - if: grace == 0 and streak > 0 and level.mode != 'rush'
        do: [set: {streak: 0}, emit: lapsed]
  sweep:
    when: turn_ended
    if: count(pieces_on(board)) == 0
    do: [add: {score: 300}, emit: swept]
  look_for_lesson: {when: [started, cleared]}
  stuck:
    when: calmed
    if: not can_move()
    do: [end: lost]

bot:   # Few blocks, with short edges, and room for what is left in the tray.
  goal: >
    -2 * count(pieces_on(board))
    - count([cell for block in pieces_on(board) for cell in around(block) if is_free(cell)])
    - 30 * count([shape for shape in pieces_on(tray) if not fits(shape, board=board)])
  tries: 12
  pause: 0.4
