# Colours, particles, and the bars above and below the island.
styles:
  button: {fill: "#ffcf4a", fill_to: "#ff9f1f", shadow: "#c2620f", outline: "#ad520a"}
  quiet_button: {fill: "#4fe0d2", fill_to: "#14b3b8", shadow: "#0b7c8c", outline: "#0a7282"}
  ribbon: {fill: "#ff8a5c", fill_to: "#f2563f", shadow: "#b0321f", outline: "#a82e1c"}
  sheet: {fill: "#fffaea", fill_to: "#ffe7b8", border: "#ffffff"}
  score: {outline: "#0a5a7a"}
  card: {extends: sheet, corner: 26, border_width: 3, shadow: "#06486640", shadow_drop: 5, shadow_blur: 0}
  tool: {extends: card, corner: 22, fill_to: "#ffdf9e", shadow: "#0a6f9680", color: "#ffffff"}
  purse: {fill: "#073f5ec4", corner: 99, border: "#ffffff", border_width: 2.5}
  amount: {text_size: 25}
  fine_print: {text_size: 16, outline: "#073f5e", outline_width: 2.6}
  gauge: {extends: purse, color: "#3fb84a"}
  progress: {fill: "#8a5a2b30", corner: 99, color: "#52c95d"}
  task: {extends: left_text, text_size: 23}
  aside: {extends: small_text, align: left, text_size: 16, color: "#7a5642"}
  heading: {extends: aside, color: "#d9402a", text_size: 17}
  small_button: {extends: go_button, corner: 20, text_size: 22}
  tag: {fill: "#073f5eb8", corner: 99}
  tag_ready: {fill: "#2fa83c", corner: 99, border: "#ffffff", border_width: 2}
  tag_text: {text_size: 16}
  level_tag: {extends: [tag, tag_text]}
  score_small: {extends: amount, outline: "#073f5e", outline_width: 2.5}
  experience: {fill: "#073f5e80", corner: 99, color: "#ffe14d"}
  counter: {extends: aside, align: right}
  small_print: {extends: aside, align: centre}
  dot: {fill: "#ff3b4e", corner: 99, border: "#ffffff", border_width: 2.5, text_size: 16}
  star_points: {extends: points, color: "#ffe14d", outline: "#a8520a"}
  advice: {fill: "#073f5e", corner: 26, border: "#ffffff", border_width: 3, text_size: 25}
  remark: {extends: points, text_size: 25}
  banner: {extends: points, text_size: 38, color: "#ffe14d", outline: "#b0321f", outline_width: 5}

effects:
  party: {extends: confetti, count: 34, size: [4, 7], life: [0.7, 1.2], speed: [250, 700], drag: 3.5}
  puffs: {count: 12, size: [12, 22], life: [0.4, 0.7], speed: [50, 150], offset: 8, drag: 3}
  leaves:
    shape: confetti
    count: 16
    colors: ["#3fae35", "#8be04a", "#1f7f3a"]
    size: [5, 9]
    speed: [120, 320]
    gravity: 500
    drag: 2

widgets:
  without: [restart, score, result]

  prices:   # On each cloud at the edge of the open land, and on weeds and vines.
    before: pause
    type: list
    pinned: true
    visible: tally and not tagged('held')
    rows: frontier()
    children:
      stars:
        type: panel
        at: [0, -8]
        size: [46, 23]
        style: tag_ready
        visible: >
          'fog' in row.tags and stars >= fog_price
          and player_level >= row.data.level and amulets >= row.data.amulets
        children:
          icon: {type: picture, at: [-12, 0], size: [18, 18], file: gold_star.svg}
          price: {type: label, at: [8, 0], style: tag_text, text: "{fog_price}"}
      level:
        type: label
        at: [0, -8]
        size: [46, 23]
        style: level_tag
        visible: "'fog' in row.tags and player_level < row.data.level"
        text: Lv {row.data.level}
      amulet:
        type: picture
        at: [0, -28]
        size: [26, 26]
        file: amulet.svg
        visible: "'fog' in row.tags and row.data.amulets"
      energy:
        extends: stars
        at: [0, 10]
        style: tag
        visible: "'growth' in row.tags"
        children:
          icon: {file: energy.svg}
          price: {text: "{row.data.energy / (2 if 'koa' in friends else 1)}"}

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

  request:
    type: panel
    at: [270, 146]
    size: [516, 96]
    style: card
    children:
      lisa: {type: picture, at: [-212, 0], size: [84, 84], file: lisa.svg}
      heading:
        type: label
        at: [-22, -28]
        size: [280, 22]
        style: heading
        text: Lisa's Request
      number:
        type: label
        at: [-22, -28]
        size: [280, 22]
        style: counter
        text: "{quest + 1}{'/' + text(count(quests)) if quest < count(quests) else ''}"
      task:
        type: label
        at: [-22, -2]
        size: [280, 28]
        style: task
        text: >-
          Create {wish.count} {prefab(wish.want).title}{'' if wish.count == 1
          else get(plural_endings, wish.want, 's')}
      why: {type: label, at: [-22, 26], size: [280, 30], style: aside, text: "{wish.why}"}
      wanted:
        type: panel
        at: [190, 0]
        size: [116, 80]
        style: well
        children:
          item: {type: preview, at: [-28, 0], size: [48, 48], prefab: wish.want}
          owned: {type: label, at: [28, -16], style: text, text: "{count(unblocked(wish.want))}/{wish.count}"}
          coin: {type: picture, at: [11, 17], size: [18, 18], file: gold.svg}
          pay: {type: label, at: [38, 17], size: [32, 20], style: aside, text: "{wish.gold}"}
        visible: count(unblocked(wish.want)) < wish.count
      give:
        type: button
        at: [190, -2]
        size: [116, 76]
        style: go_button
        text: Give
        visible: count(unblocked(wish.want)) >= wish.count
        sway: {grow: 0.04, seconds: 0.9}
        appeal: 100
        do: [emit: give]

  tasks:
    type: button
    at: [46, 808]
    size: [66, 66]
    style: tool
    icon: daily.svg
    appeal: 50 if 'gift' not in claimed_today else 0
    do: [open: today]
    children:
      news:
        type: label
        at: [26, -28]
        size: [24, 24]
        style: dot
        text: "!"
        visible: >
          'gift' not in claimed_today or any(t.name in dailies and t.name not in claimed_today
          and get(tally, t.deed, 0) - get(tally_at_dawn, t.deed, 0) >= t.goal for t in daily_tasks)
  medals:
    extends: tasks
    at: [118, 808]
    icon: medal.svg
    appeal: 50 * any(a.name not in achieved and get(tally, a.deed, 0) >= a.goal for a in achievements)
    do: [open: honours]
    children:
      news: {visible: "any(a.name not in achieved and get(tally, a.deed, 0) >= a.goal for a in achievements)"}
  book: {type: button, at: [190, 808], size: [66, 66], style: tool, icon: book.svg, do: [open: collection]}
  voyage: {extends: book, at: [350, 808], icon: map.svg, do: [open: chart]}
  zoom_out:
    extends: book
    at: [422, 808]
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
    appeal: 20 if count(free_cells()) > 2 else 0
    do:
      - {if: not free_cells(), emit: {event: say, with: {text: "No room! Merge or sell something"}}}
      - {if: free_cells(), emit: {event: reward, with: {prefab: "waiting[0]", at: [270, 808]}}}
      - {if: free_cells(), set: {waiting: "waiting[1:]"}}
    children:
      item: {type: preview, size: [46, 46], prefab: "waiting[0]"}
      count: {type: label, at: [30, -28], size: [26, 26], style: dot, text: "{count(waiting)}"}

  bin:
    type: slot
    at: [60, 900]
    size: [96, 94]
    style: tool
    accepts: it.chain != 'charms'
    appeal: "0 if free_cells() else 1 / it.tier / (9 if it.chain == chains_in_play[0] else 1)"
    do: [emit: {event: sell, with: {item: it}}]
    children:
      icon: {type: picture, at: [0, -10], size: [60, 60], file: bin.svg}
      offer:
        type: label
        at: [0, 30]
        size: [88, 22]
        style: small_print
        text: >-
          {(['Not for sale' if p.chain == 'charms' else 'Sell: ' + text(p.data.gold or proceeds[min(5, p.tier - 1)])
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
    do: [open: market]

  hint:
    at: [270, 548]
    visible: level.number == 1 and not tally and not tagged('held')
    children:
      hand: {at: [8, 4], size: [70, 70], sway: {by: [37, -26]}}
      advice: {at: [0, 134], size: [290, 80], style: advice, text: "Drag three bananas\nside by side"}
