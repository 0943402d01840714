# Jelly Swap: swap neighbours to line up three or more, and meet the goals before the moves run out.
format: 2
title: Jelly Swap
extends: [base/board, base/hint, base/journey, base/lessons]
include: [pieces.yaml, look.yaml, audio.yaml, worlds.yaml, boosters.yaml, lessons.yaml, levels/1-meadow.yaml, levels/2-sunset.yaml, levels/3-midnight.yaml]

systems: {swap: , gravity: , lines: }

variables:
  # A level may set these five.
  moves: {start: 60, min: 0}
  colours: {start: [red, blue, green, yellow, purple, orange], names: prefabs}
  goals: {type: map, names: prefabs}   # how many of each must still go
  target: 0                            # the score that it asks for
  star_scores: [8000, 25000, 32000]
  cascade: 1
  newborn: {type: list}                # ids of what blasts spare until the next fall
  fudge_bitten: false

entities:
  board:
    at: [270, 520]
    grid: {shape: square, spacing: 64, widest: 508, tallest: 580, pace: 0.11}
    gravity: {refill: colours, obstacles: slip}
    lines:
    swap:
      enabled: moves > 0
      keeps: lined_up([a, b]) or a.data.power + b.data.power >= 2
      appeal: 4 * (a.data.power + b.data.power) + count(floors([a, b])) + count([p for p in near([a, b]) if p.data.brittle])

events:
  struck: [pieces, at]
  cleared: [what, at]
  shuffled:   # for want of a move
  stirred:    # by the booster

rules:
  begin:
    when: started
    do:
      - refill: {with: colours, matchless: true}
      - {if: not goals and not target, set: {target: 25000}}
  spend_move:
    when: swapped
    do: [add: {moves: -1}, set: {cascade: 1, fudge_bitten: false}]
  match:   # A line pops, with what is brittle beside it. A long or a bent one leaves a special.
    when: lined
    let: {centre: piece_at(event.cell), stripes: "'_column' if event.shape == 'row' else '_row'"}
    do:
      - set: {cascade: event.chain}
      - if: count(event.pieces) > 3
        let:
          special: >
            'prism' if event.length >= 5 else
            event.kind + (stripes if event.shape in ['row', 'column'] else '_wrapped')
        do: [change: {target: centre, set: {data.leaves: special}}, pop: centre]
      - emit: {event: struck, with: {pieces: "event.pieces + [p for p in near(event.pieces) if p.data.brittle]", at: event.at}}
  combine:   # Two specials that are swapped go off as one.
    when: swapped
    each: "[c for c in combinations if sorted(c.of) == sorted([event.a.data.sort, event.b.data.sort])]"
    do:
      - change: {target: event.a, set: {data.rows: it.rows, data.columns: it.columns, data.square: it.square}}
      - change: {target: event.b, set: {data.rows: 0, data.columns: 0, data.square: 0}}
      - pop: "[event.a, event.b]"
  aim_prism:   # It takes the colour that it is swapped with. A special first spreads to all of that colour.
    when: swapped
    about: [prism, jelly]
    do:
      - change: {target: prism, set: {data.prey: jelly.piece.kind}}
      - each: "[p for p in tagged(jelly.piece.kind) if jelly.data.power and not p.data.power and not covers(p, 'cage')]"
        let: {ending: "'_wrapped' if jelly.data.sort == 'wrapped' else pick(['_row', '_column'])"}
        do: [become: {target: it, prefab: jelly.piece.kind + ending}]
      - pop: prism
  strike:   # A cage breaks in place of its jelly.
    when: struck
    let: {hit: "[p for p in event.pieces if p.id not in newborn and p.prefab != 'cherry']"}
    do:
      - pop: {target: "[p for p in hit if not covers(p, 'cage')]", from: event.at, speed: 800}
      - each: covers(hit, 'cage')
        do: [remove: it, emit: {event: cleared, with: {what: it.prefab, at: it.at}}]
  vanish:
    when: popped
    about: piece
    do:
      - emit: {event: cleared, with: {what: piece.piece.kind or piece.prefab, at: event.at}}
      - each: "[f for f in floors(piece) if 'syrup' in f.tags and not piece.piece.fixed]"
        do: [remove: it, emit: {event: cleared, with: {what: it.prefab, at: it.at}}]
      - if: piece.data.leaves
        do: [spawn: {prefab: piece.data.leaves, cell: cell_of(piece), as: heir}, add: {newborn: heir.id}]
  blast:   # A special acts when it pops, so they set each other off.
    when: popped
    about: special
    let:
      reach: special.data
      prey: "reach.prey or max(colours, key=count(tagged(it))) if special.prefab == 'prism' else none"
      hit: >
        [p for p, x, y in [[p, 2 * abs(p.cell.column - special.cell.column), 2 * abs(p.cell.row - special.cell.row)] for p in pieces_on()]
         if y < reach.rows or x < reach.columns or max(x, y) < reach.square or p.piece.kind == prey]
    do: [add: {score: 100}, emit: {event: struck, with: {pieces: hit, at: event.at}}]
  serve_cherries:
    when: [swapped, fell]
    do: [set: {newborn: "[]"}, pop: "[c for c in tagged('cherry') if has(c, 'plate')]"]
  tally:
    when: cleared
    do:
      - add: {score: "500 if event.what == 'cherry' else 20 * min(cascade, 5)"}
      - {if: "get(goals, event.what, 0) > 0", put: {in: goals, key: event.what, value: "goals[event.what] - 1"}}
      - {if: event.what == 'fudge', set: {fudge_bitten: true}}
  spread_fudge:   # It swallows a plain jelly in each turn that leaves it alone.
    when: turn_ended
    let: {victims: "[p for p in near(tagged('fudge')) if p.prefab in colours and not covers(p, 'cage')]"}
    if: victims and not fudge_bitten
    do:
      - spawn: {prefab: fudge, cell: cell_of(pick(victims))}
      - {if: "'fudge' in goals", add: {goals: "{'fudge': 1}"}}
  judge:
    when: calmed
    do:
      - if: score >= target and not any(values(goals))
        do: [end: won]
        else:
          - {if: moves == 0, end: lost}
          - {if: moves > 0 and not can_move(), emit: shuffled}
  unstick:   # Where no deal gives a move, a jelly turns into a prism.
    when: [shuffled, stirred]
    let: {loose: "[p for p in tagged('jelly') if not covers(p, 'cage')]"}
    do:
      - shuffle: {target: loose, matchless: true, until: can_move(), as: dealt}
      - {if: loose and not dealt, become: {target: pick(loose), prefab: prism}}
      - {if: not loose, do: [set: {second_chance_note: "''"}, end: lost]}   # More moves would not help.
  reward_spare_moves:
    before: keep_score
    when: won
    do:
      - add: {score: 400 * moves}
      - set: {stars: "count([least for least in star_scores if score >= least])"}

bot:   # The goals first, then obstacles, cherries that are low, and specials in hand.
  goal: >
    min(score, target) / 30 - 3 * sum(values(goals)) - 2 * count(tagged('syrup')) - sum(p.data.brittle for p in pieces_on())
    - 4 * sum(count(ray(c, 'down')) for c in tagged('cherry')) + 5 * sum(p.data.power for p in tagged('special'))
  tries: 5
  pause: 0.5
