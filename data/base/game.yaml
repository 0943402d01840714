# What every game has: a score, the best scores, the pause and restart buttons, and a result screen.
format: 2
extends: ui/theme

systems:
  buttons:

variables:
  score: {start: 0, min: 0}
  new_best: false
  best_scores: {type: list, scope: profile}   # the ten best, highest first; the menus show them
  best_runs: {type: list, scope: profile}     # for those: {score, day, boosted}
  boosted: false                              # whether a booster has helped
  counted: {type: list}                       # this game's own run, if it has ended once already

events:
  show_result:

rules:
  keep_score:
    when: [won, lost]
    if: score > 0
    do:
      - each: counted   # After a second chance, only the last end counts.
        let: {place: "index_of(best_scores, it.score) if it.score in best_scores else 10", first: it}
        do:
          - set:
              best_scores: "best_scores[:place] + best_scores[place + 1:]"
              best_runs: "[run for run in best_runs if run != first]"
      - set:
          new_best: count(best_scores) > 0 and score > max(best_scores)
          best_scores: reversed(sorted(best_scores + [score]))[:10]
          counted: "[{'score': score, 'day': today(), 'boosted': boosted}]"
          best_runs: "sorted(best_runs + counted, key=-it.score)[:10]"
  await_result:
    when: [won, lost]
    do: [emit: {event: show_result, delay: 1.3}]
  show_result:
    when: show_result
    do:
      - open: result
      - {if: new_best, sound: cheer}
      - {if: new_best, burst: {effect: celebration, at: [270, 240]}}

widgets:
  restart:
    type: button
    at: [48, 50]
    size: [66, 66]
    style: button
    icon: restart.svg
    do: [request: ask_restart]
  pause:
    type: button
    at: [124, 50]
    size: [66, 66]
    style: button
    icon: pause.svg
    do: [request: pause]
  score: {type: label, at: [282, 52], size: [220, 64], style: score, counts: score, text: "{shown:,}"}
  hint:   # The first-play gesture. A game says when it shows, and what it advises.
    type: panel
    at: [270, 540]
    visible: false
    children:
      hand: {type: picture, size: [96, 96], file: hand.svg, sway: {by: [110, 0], seconds: 2.6}}
      advice: {type: label, at: [0, 96], style: points, text: ""}
  result:
    type: dialog
    at: [270, 480]
    size: [420, 520]
    style: sheet
    children:
      heading:
        type: label
        at: [0, -256]
        size: [320, 72]
        style: ribbon
        text: "{'Well done!' if outcome == 'won' else 'Game over'}"
      final_score: {type: label, at: [0, 22], size: [360, 70], style: figure, counts: score, from_zero: true, text: "{shown:,}"}
      best:
        type: label
        at: [0, 78]
        style: small_text
        visible: not new_best and best_scores and best_scores != [score]
        text: "Best {max([score] + best_scores):,}"
      record:
        type: label
        at: [0, 78]
        style: text
        color: "#e8436b"
        visible: new_best
        sway: {grow: 0.08, seconds: 0.9}
        text: New best!
      home:
        type: button
        at: [-142, 176]
        size: [80, 80]
        style: quiet_button
        icon: home.svg
        do: [request: launcher]
      play_again:
        type: button
        at: [48, 176]
        size: [268, 80]
        style: go_button
        icon: restart.svg
        text: Play again
        default: true
        do: [request: restart]
