# Counts merges that follow one another closely, with a rising note and a call-out.
# A game that pops instead lists its own event in the rule `count_combo`.
extends: base/game

variables:
  combo: 0
  combo_window: 0.7   # seconds in which the next step must come
  combo_pays: false   # whether the game multiplies by it. If not, it is called a chain.
  combo_until: 0      # the time at which the present one lapses

formulas:
  combo_words: "('Combo x' if combo_pays else 'Chain of ') + text(combo)"

styles:
  combo: {extends: points, color: "#ffe14d", text_size: 34}

sounds:
  combo:
    volume: 0.3
    most: 2
    parts: {instrument: bell, notes: C5, seconds: 0.12, reverb: 0.2}

events:
  link: [at]   # one more step of a chain

rules:
  count_combo:
    when: merged
    do: [emit: {event: link, with: {at: event.at}}]
  link:
    when: link
    do:
      - set: {combo: combo + 1 if time < combo_until else 1, combo_until: time + combo_window}
      - if: combo > 1
        float: {text: "{combo_words}", at: "event.at - [0, 56]", style: combo, alone: true}
      - if: combo > 1   # Up a pentatonic scale.
        sound:
          name: combo
          at: event.at
          pitch: "2 ** ([0, 2, 4, 7, 9, 12, 14, 16][min(combo - 2, 7)] / 12)"
      - {if: combo > 3, shake: 4}
