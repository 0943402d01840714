# Boosters, kept in the profile. A game lists its own in the table `boosters`, and says what each
# does in a rule for `boost`. The first game that is finished each day earns one.
#
# A game of levels that words `second_chance_note` offers that after a loss, once, for a booster.
# Its rule for `second_chance` makes good what was lost.
format: 2
extends: base/game

tables:
  boosters:   # `token` is a prefab. One that is `aimed` is used on one of its `booster_targets`.
    columns: {title: text, note: text, token: text, aimed: flag}

prefabs:
  token: {radius: 30, sphere: {color: "#7a5cf0", face: bolt.svg, reach: 0.62}}

variables:
  booster_stock: {type: map, scope: profile, shared: true}
  boosters_earned: {start: 0, scope: profile, shared: true}
  gift_days: {type: map, scope: profile, shared: true}   # the last on which a game, and a daily, paid
  prize: {type: list}        # the boosters that have just been earned
  booster_in_hand: ""
  second_chance_note: ""
  second_chance_taken: false

formulas:
  booster_targets(name): tagged('piece')
  booster_fits(name): true                  # whether it can be used right now
  boosters_allowed: level.mode not in ['daily', 'rush']   # There, all play on equal terms.
  stock_of(name): get(booster_stock, name, 1)
  boosters_owned: sum(stock_of(booster.name) for booster in boosters)
  spare_booster: max(boosters, key=stock_of(it.name))

events:
  boost: [name, target]
  second_chance:
  earn_boosters: [count]
  spend_booster: [name]

rules:
  earn_boosters:   # In turn, since the dice must fall as they would without boosters
    when: earn_boosters
    each: range(0, event.count if boosters else 0)
    let: {name: "boosters[boosters_earned % count(boosters)].name"}
    do:
      - put: {in: booster_stock, key: name, value: stock_of(name) + 1}
      - add: {boosters_earned: 1, prize: name}
  daily_booster:
    when: [won, lost]
    let: {kind: "'daily' if level.mode == 'daily' else 'any'"}
    if: score > 0 and get(gift_days, kind) != today()
    do:
      - put: {in: gift_days, key: kind, value: today()}
      - emit: {event: earn_boosters, with: {count: 1}}
  spend_booster:
    when: [boost, spend_booster]
    do:
      - put: {in: booster_stock, key: event.name, value: stock_of(event.name) - 1}
      - set: {boosted: true}
      - sound: idea
      - rumble: 0.06

styles:
  count_dot: {fill: "#f0505e", corner: 99, border: "#ffffff", border_width: 2.5, text_size: 19}
  booster_button: {extends: quiet_button, corner: 99}
  banner_words: {text_size: 26}
  banner_note: {fill: "#1a123c", corner: 99, border: "#ffffff80", border_width: 2, text_size: 22}

widgets:
  boosters:
    before: result
    type: button
    at: [48, 128]
    size: [66, 66]
    style: booster_button
    icon: bolt.svg
    aside: true
    visible: boosters and boosters_allowed and outcome == 'playing'
    do: [open: booster_kit]
    children:
      owned: {type: label, at: [22, 24], size: [30, 30], style: count_dot, visible: boosters_owned, text: "{boosters_owned}"}
  booster_kit:
    type: dialog
    at: [270, 480]
    size: [480, 520]
    style: sheet
    children:
      heading: {type: label, at: [0, -256], size: [300, 72], style: ribbon, text: Boosters}
      close: {type: button, at: [204, -252], size: [68, 68], style: danger_button, icon: close.svg, escape: true, aside: true, do: [close: booster_kit]}
      kinds:
        type: list
        at: [0, -12]
        size: [460, 384]
        scrolls: true
        cell: [460, 128]
        rows: boosters
        children:
          line: {type: panel, size: [436, 116], style: well}
          token: {type: preview, at: [-164, 0], size: [72, 72], prefab: row.token}
          name: {type: label, at: [-14, -32], size: [204, 30], style: left_text, text: "{row.title}"}
          note: {type: label, at: [-14, 16], size: [204, 66], style: small_text, align: left, text: "{row.note}"}
          use:
            type: button
            at: [152, -2]
            size: [108, 68]
            style: go_button
            text: Use
            aside: true
            enabled: >
              outcome == 'playing' and stock_of(row.name) > 0 and booster_fits(row.name)
              and (not row.aimed or booster_targets(row.name))
            do:
              - close: booster_kit
              - if: row.aimed
                do: [set: {booster_in_hand: row.name}, open: booster_aim]
                else: [emit: {event: boost, with: {name: row.name, target: none}}]
            children:
              left: {type: label, at: [46, -30], size: [32, 32], style: count_dot, text: "{stock_of(row.name)}"}
      source:
        type: label
        at: [0, 212]
        size: [420, 52]
        style: small_text
        text: "{'Chests on the map hold more, and each day has a gift.' if level.count else 'Finish a game each day for another.'}"
  booster_aim:
    type: dialog
    at: [270, 480]
    dim: "#00000000"
    children:
      marks:
        type: list
        pinned: true
        rows: booster_targets(booster_in_hand) if outcome == 'playing' else []
        children:
          mark:
            type: button
            size: [66, 66]
            aside: true
            do: [close: booster_aim, emit: {event: boost, with: {name: booster_in_hand, target: row}}]
            children:
              shade: {type: picture, at: [0, 2], size: [36, 36], file: crosshair.svg, color: "#1a123c"}
              sight: {type: picture, size: [36, 36], file: crosshair.svg, sway: {grow: 0.06, seconds: 1}}
      asking: {type: label, at: [0, -424], size: [520, 92], style: banner_note, text: ""}
      words: {type: label, at: [-70, -424], size: [320, 70], style: banner_words, text: "{row(boosters, booster_in_hand).title if booster_in_hand else ''}: choose where"}
      cancel: {type: button, at: [170, -426], size: [140, 66], style: danger_button, text: Cancel, escape: true, aside: true, do: [close: booster_aim]}
  result:
    children:
      gift:
        type: list
        at: [0, -386]
        rows: prize[:1]
        children:
          words: {type: label, size: [420, 56], style: banner_note, delay: 0.9, text: "Today's gift: {row(boosters, row).title}"}
          token: {type: preview, at: [-180, 0], size: [44, 44], delay: 0.9, prefab: "row(boosters, row).token"}
      second_chance:
        type: button
        at: [0, 328]
        size: [420, 88]
        style: button
        aside: true
        visible: outcome == 'lost' and second_chance_note and not second_chance_taken and boosters_owned
        sway: {grow: 0.012, seconds: 1.2}
        do:
          - revive: {}
          - close: result
          - set: {second_chance_taken: true, prize: "[]"}
          - emit: {event: spend_booster, with: {name: spare_booster.name}}
          - emit: second_chance
        children:
          offer: {type: label, at: [-62, -16], size: [270, 34], style: level_number, text: Second chance}
          note: {type: label, at: [-62, 20], size: [270, 26], style: caption, text: "{second_chance_note}"}
          price: {type: label, at: [108, 0], size: [70, 56], style: caption, text: "Costs\none"}
          token: {type: preview, at: [172, 0], size: [52, 52], prefab: spare_booster.token}
