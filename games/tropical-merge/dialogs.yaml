# The story's dialogue, the shop, the tasks, the book and the sea chart.
variables:
  shelf: energy   # the shop's open page

widgets:
  talk:
    type: dialog
    at: [270, 840]
    size: [524, 232]
    style: sheet
    dim: "#04304a30"
    children:
      speaker: {type: preview, at: [-180, -128], size: [136, 136], prefab: "script[0][0]"}
      name: {type: label, at: [-10, -110], size: [190, 54], style: ribbon, text: "{prefab(script[0][0]).title}"}
      words: {type: label, at: [-40, 20], size: [384, 150], style: left_text, text: "{script[0][1]}"}
      next:
        type: button
        size: [524, 232]
        appeal: 1
        do: [emit: next_line]
        children:
          arrow: {type: panel, at: [204, 56], size: [68, 68], style: go_button}
          icon: {type: picture, at: [204, 56], size: [36, 36], file: next.svg, sway: {by: [2, 0], seconds: 0.9}}

  page:   # The frame that the others extend.
    type: dialog
    at: [270, 500]
    size: [500, 740]
    style: sheet
    children:
      heading: {type: label, at: [0, -366], size: [320, 72], style: ribbon, text: ""}
      close:
        type: button
        at: [214, -362]
        size: [68, 68]
        style: danger_button
        icon: close.svg
        escape: true
        appeal: 0.5
        do: [close: top]

  market:
    extends: page
    children:
      heading: {text: Shop}
      purse: {type: label, at: [0, 334], style: text, text: "You have {gold:,} gold and {energy} energy"}
      shelves:
        type: list
        at: [0, -276]
        rows: "['energy', 'items', 'decor']"
        columns: 0
        cell: [156, 70]
        children:
          shelf:
            type: button
            size: [148, 66]
            style: quiet_button
            fill: "'#ff9f1f' if shelf == row else '#14b3b8'"
            text: "{['Energy', 'Items', 'Decor'][index]}"
            do: [set: {shelf: row}]
      energy:
        type: list
        at: [0, 40]
        size: [480, 530]
        scrolls: true
        cell: [480, 104]
        visible: shelf == 'energy'
        rows: energy_packs
        children:
          ware:
            type: panel
            size: [456, 94]
            style: well
            children:
              icon: {type: picture, at: [-178, 0], size: [70, 70], file: energy.svg}
              name: {type: label, at: [-28, 0], size: [200, 80], style: left_text, text: "{row.amount} energy"}
              buy:
                type: button
                at: [148, -2]
                size: [136, 68]
                style: small_button
                icon: gold.svg
                text: "{row.price:,}"
                enabled: gold >= row.price
                do: [add: {gold: -row.price, energy: row.amount}, sound: buy]
      items:
        extends: energy
        visible: shelf == 'items'
        rows: "[prefab(name) for chain in chains_in_play for name in tiers(chain)[:3]]"
        children:
          ware:
            children:
              without: icon
              item: {type: preview, at: [-178, 0], size: [64, 64], prefab: row.name}
              name: {text: "{row.title}"}
              buy:
                text: "{prices[row.tier - 1]}"
                enabled: gold >= prices[row.tier - 1]
                do:
                  - add: {gold: "-prices[row.tier - 1]"}
                  - emit: {event: reward, with: {prefab: row.name, at: [458, 880]}}
                  - sound: buy
      decor:
        extends: items
        visible: shelf == 'decor'
        rows: "[ornament for ornament in ornaments if quest >= islands[ornament.island - 1].opens]"
        children:
          ware:
            children:
              name: {at: [-28, -14], size: [200, 34], text: "{prefab(row.name).title}"}
              where: {type: label, at: [-28, 17], size: [200, 24], style: aside, text: "For {islands[row.island - 1].title}"}
              owned: {type: picture, at: [148, 0], size: [48, 48], file: check.svg, color: "#3fb84a", visible: row.name in decorations}
              buy:
                text: "{row.price:,}"
                visible: row.name not in decorations
                enabled: gold >= row.price
                do:
                  - add: {gold: -row.price, decorations: row.name, score: row.price, tally: {ornaments: 1}}
                  - sound: build
      decor_note:   # In the room that the first island's three leave.
        type: label
        at: [0, 190]
        size: [420, 90]
        style: small_text
        visible: shelf == 'decor' and quest < islands[1].opens
        text: "Each takes the place of a signpost.\nEvery new island brings three more."

  today:
    extends: page
    children:
      heading: {text: Today}
      gift:
        type: panel
        at: [0, -244]
        size: [456, 110]
        style: well
        children:
          icon: {type: picture, at: [-174, 0], size: [84, 84], file: gift.svg}
          name: {type: label, at: [-18, -18], size: [210, 34], style: left_text, text: Daily gift}
          prize: {type: label, at: [-18, 18], size: [210, 30], style: aside, text: 15 energy and a coin stack}
          done: {type: picture, at: [158, 0], size: [48, 48], file: check.svg, color: "#3fb84a", visible: "'gift' in claimed_today"}
          claim:
            type: button
            at: [158, -2]
            size: [120, 68]
            style: small_button
            text: Open
            visible: "'gift' not in claimed_today"
            appeal: 1
            do:
              - add: {claimed_today: "'gift'", energy: 15}
              - emit: {event: reward, with: {prefab: "'coin_stack'", at: [46, 808]}}
              - sound: claim
      tasks:
        type: list
        at: [0, -12]
        cell: [480, 112]
        rows: >
          [{'task': t, 'done': get(tally, t.deed, 0) - get(tally_at_dawn, t.deed, 0)}
          for t in daily_tasks if t.name in dailies]
        children:
          line:
            type: panel
            size: [456, 102]
            style: well
            children:
              name: {type: label, at: [-58, -24], size: [304, 34], style: left_text, text: "{row.task.text}"}
              progress: {type: bar, at: [-100, 20], size: [220, 16], style: progress, value: row.done, max: row.task.goal}
              figure: {type: label, at: [54, 20], size: [76, 24], style: aside, text: "{min(row.done, row.task.goal)}/{row.task.goal}"}
              done: {type: picture, at: [158, 0], size: [48, 48], file: check.svg, color: "#3fb84a", visible: row.task.name in claimed_today}
              claim:
                type: button
                at: [158, -2]
                size: [120, 68]
                style: small_button
                icon: gold.svg
                text: "{row.task.gold}"
                visible: row.task.name not in claimed_today
                enabled: row.done >= row.task.goal
                appeal: 1
                do: [add: {claimed_today: row.task.name, gold: row.task.gold}, sound: claim]
      season:
        type: panel
        at: [0, 250]
        size: [456, 150]
        style: well
        visible: season
        children:
          name: {type: label, at: [0, -48], style: text, color: "#d9402a", text: "{row(seasons, season).title}"}
          note: {type: label, at: [0, -20], style: small_print, size: [430, 24], text: Merges drop these. Tap to collect.}
          drops:
            type: list
            at: [0, 32]
            rows: tiers(season)
            columns: 0
            cell: [84, 70]
            children: {drop: {type: preview, size: [62, 62], prefab: row}}
      no_season:
        type: label
        at: [0, 250]
        size: [420, 120]
        style: small_text
        visible: not season
        text: "New tasks and a new gift come at midnight.\nFestivals visit in July and December."

  honours:
    extends: page
    children:
      heading: {text: Achievements}
      all:
        type: list
        at: [0, 14]
        size: [480, 650]
        scrolls: true
        cell: [480, 112]
        rows: >   # those still to be had come first
          [a for a in achievements if a.name not in achieved and get(tally, a.deed, 0) >= a.goal]
          + [a for a in achievements if get(tally, a.deed, 0) < a.goal]
          + [a for a in achievements if a.name in achieved]
        children:
          line:
            type: panel
            size: [456, 102]
            style: well
            children:
              name: {type: label, at: [-58, -24], size: [304, 34], style: left_text, text: "{row.text}"}
              progress: {type: bar, at: [-110, 20], size: [200, 16], style: progress, value: "get(tally, row.deed, 0)", max: row.goal}
              figure: {type: label, at: [44, 20], size: [96, 24], style: aside, text: "{min(get(tally, row.deed, 0), row.goal):,}/{row.goal:,}"}
              done: {type: picture, at: [158, 0], size: [60, 60], file: medal.svg, visible: row.name in achieved}
              claim:
                type: button
                at: [158, -2]
                size: [120, 68]
                style: small_button
                icon: energy.svg
                text: "{row.energy}"
                visible: row.name not in achieved
                enabled: get(tally, row.deed, 0) >= row.goal
                appeal: 1
                do: [add: {achieved: row.name, energy: row.energy}, sound: claim]

  collection:
    extends: page
    children:
      heading: {text: Collection}
      total: {type: label, at: [0, 340], style: text, text: "{count(found)} found"}
      chains:
        type: list
        at: [0, -2]
        size: [484, 620]
        scrolls: true
        cell: [484, 112]
        rows: "['fruit', 'wood', 'shells', 'flowers', 'stone', 'coconuts', 'fishing', 'beach', 'music', 'coins', 'charms', 'winter', 'summer']"
        children:
          shelf: {type: panel, size: [464, 104], style: well}
          tiers:
            type: list
            rows: tiers(row)
            columns: 0
            cell: [76, 100]
            children:
              item: {type: preview, at: [0, -14], size: [56, 56], prefab: row, color: "'#ffffff' if row in found else '#00000030'"}
              name: {type: label, at: [0, 34], size: [66, 32], style: item_name, text: "{prefab(row).title if row in found else '?'}"}

  chart:
    extends: page
    children:
      heading: {text: Islands}
      islands:
        type: list
        at: [0, -116]
        cell: [480, 132]
        rows: islands
        children:
          island:
            type: panel
            size: [456, 122]
            style: well
            children:
              emblem: {type: preview, at: [-166, 0], size: [104, 104], prefab: row.emblem, color: "'#ffffff' if quest >= row.opens else '#00000030'"}
              name: {type: label, at: [-6, -18], size: [196, 34], style: left_text, text: "{row.title}"}
              state:
                type: label
                at: [-6, 20]
                size: [196, 40]
                style: aside
                text: >-
                  {'Opens after request ' + text(row.opens) if quest < row.opens
                  else text(clamp((quest - row.opens) // 5, 0, 4)) + ' of 4 buildings restored'}
              lock: {type: picture, at: [158, 0], size: [44, 44], file: lock.svg, color: "#b89c82", visible: quest < row.opens}
              sail:
                type: button
                at: [158, -2]
                size: [120, 68]
                style: small_button
                visible: quest >= row.opens
                enabled: level.number != index + 1
                text: "{'Here' if level.number == index + 1 else 'Sail'}"
                do: [close: all, request: {command: play, level: index + 1}]
      chapter:
        type: label
        at: [0, 112]
        size: [440, 30]
        style: text
        color: "#d9402a"
        text: >-
          {'Chapter ' + text(quest // 5 + 1) + ' - ' + chapters[quest // 5].title
          if quest < count(quests) else 'The family is home'}
      friends:
        type: list
        at: [0, 246]
        columns: 0
        cell: [154, 200]
        rows: helpers
        children:
          face: {type: preview, at: [0, -52], size: [96, 96], prefab: row.name, color: "'#ffffff' if row.name in friends else '#00000030'"}
          name: {type: label, at: [0, 16], style: text, text: "{prefab(row.name).title if row.name in friends else '?'}"}
          ability: {type: label, at: [0, 62], size: [142, 62], style: small_print, text: "{row.ability if row.name in friends else 'Not met yet'}"}

styles:
  item_name: {extends: small_print, text_size: 13}
