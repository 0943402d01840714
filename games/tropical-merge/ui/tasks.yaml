# The day's gift and tasks, the season's festival, and the achievements.
widgets:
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
          prize: {type: label, at: [-18, 18], size: [210, 30], style: aside, text: 15 energy and coins}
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
              - emit: {event: reward, with: {prefab: "'coin_stack'", at: "in_world([46, 808])"}}
              - sound: claim
      tasks:
        type: list
        at: [0, -12]
        cell: [480, 112]
        rows: "[task for task in daily_tasks if task.name in dailies]"
        children:
          line:
            type: panel
            size: [456, 102]
            style: well
            children:
              name: {type: label, at: [-58, -24], size: [304, 34], style: left_text, text: "{row.text}"}
              progress: {type: bar, at: [-100, 20], size: [220, 16], style: progress, value: done_today(row), max: row.goal}
              figure: {type: label, at: [54, 20], size: [76, 24], style: aside, text: "{min(done_today(row), row.goal)}/{row.goal}"}
              done: {type: picture, at: [158, 0], size: [48, 48], file: check.svg, color: "#3fb84a", visible: row.name in claimed_today}
              claim:
                type: button
                at: [158, -2]
                size: [120, 68]
                style: small_button
                icon: gold.svg
                text: "{row.gold}"
                visible: row.name not in claimed_today
                enabled: done_today(row) >= row.goal
                appeal: 1
                do: [add: {claimed_today: row.name, gold: row.gold}, sound: claim]
      season:
        type: panel
        at: [0, 258]
        size: [456, 184]
        style: well
        visible: season
        children:
          name: {type: label, at: [0, -66], style: text, color: "#d9402a", text: "{row(seasons, season).title}"}
          drop: {type: preview, at: [-186, -56], size: [52, 52], prefab: "tiers(season)[0]"}
          note: {type: label, at: [14, -38], style: small_print, size: [340, 24], text: Merges drop these. Collect them!}
          progress: {type: bar, at: [-24, -10], size: [360, 16], style: progress, value: cheer, max: "cheer_goals[2]"}
          figure: {type: label, at: [190, -10], style: small_print, text: "{cheer}"}
          prizes:
            type: list
            at: [0, 46]
            rows: prizes
            columns: 0
            cell: [140, 70]
            children:
              prize: {type: preview, at: [-22, 0], size: [60, 60], prefab: row}
              goal: {type: label, at: [34, 0], style: text, visible: index >= prizes_won, text: "{cheer_goals[index]}"}
              done: {type: picture, at: [34, 0], size: [32, 32], file: check.svg, color: "#3fb84a", visible: index < prizes_won}
      no_season:
        type: label
        at: [0, 250]
        size: [420, 120]
        style: small_text
        visible: not season
        text: "New tasks and a new gift come at midnight.\nFestivals visit in April, July, October and December."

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
          [a for a in achievements if medal_due(a)]
          + [a for a in achievements if deeds(a.deed) < a.goal]
          + [a for a in achievements if a.name in achieved]
        children:
          line:
            type: panel
            size: [456, 102]
            style: well
            children:
              name: {type: label, at: [-58, -24], size: [304, 34], style: left_text, text: "{row.text}"}
              progress: {type: bar, at: [-120, 20], size: [180, 16], style: progress, value: "deeds(row.deed)", max: row.goal}
              figure: {type: label, at: [36, 20], size: [112, 24], style: aside, text: "{min(deeds(row.deed), row.goal):,}/{row.goal:,}"}
              done: {type: picture, at: [158, 0], size: [60, 60], file: medal.svg, visible: row.name in achieved}
              claim:
                type: button
                at: [158, -2]
                size: [120, 68]
                style: small_button
                icon: energy.svg
                text: "{row.energy}"
                visible: row.name not in achieved
                enabled: deeds(row.deed) >= row.goal
                appeal: 1
                do: [add: {achieved: row.name, energy: row.energy}, sound: claim]
