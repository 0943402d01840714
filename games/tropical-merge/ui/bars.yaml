# The bars above and below the island.
widgets:
  pause: {at: [44, 44]}
  energy_meter:
    type: bar
    at: [180, 40]
    size: [144, 38]
    style: gauge
    value: energy
    max: 80
    children:
      icon: {type: picture, at: [-68, 0], size: [48, 48], file: energy.svg}
      amount: {type: label, at: [10, 0], size: [104, 34], style: score_small, text: "{energy}/80"}
      timer:
        type: label
        at: [8, 31]
        style: fine_print
        text: "{'Full' if energy >= 80 else '+1 in ' + minutes(wait_for('energy'))}"
  gold_purse:
    type: panel
    at: [338, 40]
    size: [120, 38]
    style: purse
    children:
      icon: {type: picture, at: [-56, 0], size: [44, 44], file: gold.svg}
      amount: {type: label, at: [12, 0], size: [84, 34], style: amount, counts: gold, text: "{shown:,}"}
      amulets:
        type: label
        at: [8, 31]
        style: fine_print
        visible: amulets
        text: "{amulets} {'amulet' if amulets == 1 else 'amulets'}"
  star_purse:
    type: panel
    at: [478, 40]
    size: [104, 38]
    style: purse
    children:
      icon: {type: picture, at: [-48, -1], size: [46, 46], file: gold_star.svg}
      amount: {type: label, at: [12, 0], size: [68, 34], style: amount, counts: stars, text: "{shown:,}"}
      level: {type: label, at: [0, 31], style: fine_print, text: "Level {player_level}"}
      experience: {type: bar, at: [0, 46], size: [84, 7], style: experience, value: experience, max: next_level_at}

  tasks:
    type: button
    at: [46, 808]
    size: [66, 66]
    style: tool
    appeal: 50 * news_today
    do: [open: today]
    children:
      icon: {type: picture, at: [0, -11], size: [36, 36], file: daily.svg}
      caption: {type: label, at: [0, 17], style: small_print, text: Today}
      news:
        type: label
        at: [26, -28]
        size: [24, 24]
        style: dot
        text: "!"
        visible: news_today
  medals:
    extends: tasks
    at: [118, 808]
    appeal: 50 * news_of_medals
    do: [open: honours]
    children:
      icon: {file: medal.svg}
      caption: {text: Prizes}
      news: {visible: news_of_medals}
  book:
    extends: tasks
    at: [190, 808]
    appeal: 50 * count(full_pages)
    do: [open: collection]
    children: {icon: {file: book.svg}, caption: {text: Book}, news: {visible: full_pages}}
  voyage:
    extends: tasks
    at: [350, 808]
    appeal: 0
    do: [open: chart]
    children:
      icon: {file: map.svg}
      caption: {text: Map}
      news: {visible: furthest > level.number and furthest > reached}
  zoom_out:
    type: button
    at: [422, 808]
    size: [66, 66]
    style: quiet_button
    icon: minus.svg
    do: [change: {target: board, set: {camera.zoom: board.camera.zoom / 1.3}}]
  zoom_in:
    extends: zoom_out
    at: [494, 808]
    icon: plus.svg
    do: [change: {target: board, set: {camera.zoom: board.camera.zoom * 1.3}}]
  queue:
    type: button
    at: [270, 808]
    size: [76, 66]
    style: go_button
    visible: waiting
    appeal: 20 if room > 4 else 0
    do:
      - if: free_cells()
        do:
          - emit: {event: reward, with: {prefab: "waiting[0]", at: "in_world([270, 808])"}}
          - set: {waiting: "waiting[1:]"}
        else: [emit: {event: say, with: {text: "{no_room}"}}]
    children:
      item: {type: preview, size: [46, 46], prefab: "waiting[0]"}
      count: {type: label, at: [30, -28], size: [32, 26], style: dot, text: "{count(waiting)}"}

  bin:
    type: slot
    at: [60, 900]
    size: [96, 94]
    style: tool
    accepts: it.chain != 'charms'
    appeal: >
      0 if free_cells() else 1 / max(1, it.tier) / (30 if it.prefab in wanted else 9 if it.chain in chains_in_play else 1)
    do:
      - if: it.prop
        do: [emit: {event: put_away, with: {prop: it}}]
        else: [emit: {event: sell, with: {item: it}}]
    children:
      icon: {type: picture, at: [0, -10], size: [60, 60], file: bin.svg}
      offer:
        type: label
        at: [0, 30]
        size: [92, 24]
        style: small_print
        text: >-
          {(['Put away' if p.prop else 'Keep it' if p.chain == 'charms' else 'Sell: ' + text(worth(p))
          for p in tagged('held')] + ['Sell'])[0]}
  undo:
    type: button
    at: [60, 900]
    size: [96, 94]
    style: quiet_button
    visible: sold and gold >= sold.gold and not tagged('held')
    do: [emit: undo_sale]
    children:
      icon: {type: picture, at: [0, -12], size: [44, 44], file: undo.svg}
      caption: {type: label, at: [0, 26], style: caption, text: Undo}
  spawn:
    type: button
    at: [248, 900]
    size: [256, 94]
    style: go_button
    icon: spawn.svg
    text: Spawn Item
    default: true
    right_click: true
    appeal: 1.5 if energy >= 1 and free_cells() else 0
    do: [emit: ask_to_deal]
  shop:
    type: button
    at: [458, 900]
    size: [140, 94]
    style: button
    icon: shop.svg
    text: Shop
    appeal: 1 if energy < 1 and gold >= energy_packs[1].price else 0
    do: [open: market]
