# The orchard, the counter with the merge order, the bars of targets and stars, and the level's announcement.
backdrop: {shader: orchard.glsl, still: true}

entities:
  dropper:
    guide: {color: "#ffffff", width: 5, dash: 20, ghost: true}

styles:
  button: {fill: "#f0599b", fill_to: "#d42f78", shadow: "#9c1f58", outline: "#8a184c", corner: 28}
  go_button: {fill: "#2bb57c", fill_to: "#128a5c", shadow: "#0c6343", outline: "#0a573a"}
  quiet_button: {fill: "#a173ec", fill_to: "#7c48d4", shadow: "#552c9e", outline: "#4b258f"}
  danger_button: {fill: "#f2635a", fill_to: "#d63438", shadow: "#a82a30", outline: "#9c222a"}
  sheet: {fill: "#fffdfa", fill_to: "#ffe3ef", border: "#ffb3d1", border_width: 8, corner: 48}
  ribbon: {fill: "#ff7ab0", fill_to: "#eb3d87", shadow: "#a82862", outline: "#9c1f58"}
  well: {fill: "#f76aa324", corner: 26}
  text: {color: "#6b2a4d"}
  small_text: {color: "#94486f"}
  figure: {color: "#d12e78"}
  score: {outline: "#9c1f58"}
  combo: {color: "#fff07a", outline: "#6238a8", outline_width: 5}
  advice: {extends: [text, bar], text_size: 26}
  bar: {fill: "#fffdfa", fill_to: "#ffeaf2", corner: 34, shadow: "#a8286259", shadow_drop: 5}
  bar_score: {extends: figure, text_size: 34}
  bar_note: {extends: small_text, text_size: 19}
  bar_count: {extends: text, text_size: 21}
  bar_pace: {extends: text, text_size: 17}
  round: {extends: bar, fill_to: "#ffc9df", corner: 99, border: "#ffffff", border_width: 5}
  order: {extends: text, align: left, text_size: 30}
  wanted: {fill: "#ffe27a", corner: 18, border: "#ffb30f", border_width: 2}
  counter: {fill: "#ff8fba"}

widgets:
  without: [restart, score]
  danger_line: {color: "#c70f35", width: 6}
  counter:   # Wide and deep enough for any window. Its top meets the box's floor.
    before: pause
    type: panel
    at: [270, 1374]
    size: [6000, 1000]
    style: counter
  icing: {after: counter, type: line, from: [-3000, 872], to: [3000, 872], color: white, width: 16}
  frill: {extends: icing, after: icing, at: [0, 6], width: 26, dash: 32}
  pause: {at: [46, 58]}
  bar:
    before: next
    type: panel
    at: [257, 60]
    size: [330, 96]
    style: bar
    children:
      level: {type: label, at: [-102, -22], style: bar_note, text: "Level {level.number}"}
      score:
        type: label
        at: [-102, 12]
        size: [106, 40]
        style: bar_score
        counts: score
        text: "{shown:,}"
      targets:
        type: list
        at: [56, 0]
        size: [204, 82]
        style: well
        rows: targets
        columns: 0
        cell: [66, 82]
        children:
          piece: {type: preview, at: [0, -11], size: [44, 44], prefab: row}
          tally:
            type: label
            at: [0, 29]
            style: bar_count
            visible: get(made, row, 0) < targets[row]
            text: "{get(made, row, 0)}/{targets[row]}"
          done:
            type: picture
            at: [0, 26]
            size: [28, 28]
            file: check.svg
            color: "#3cb54a"
            visible: get(made, row, 0) >= targets[row]
  next: {at: [482, 60], style: round}
  pace:
    before: bar
    type: panel
    at: [257, 141]
    size: [330, 50]
    style: bar
    children:
      stars:
        type: list
        at: [-100, -1]
        rows: range(0, 3)
        columns: 0
        cell: [36, 36]
        children:
          star:
            type: picture
            size: [36, 36]
            file: star.svg
            color: "'#ffb30f' if stars > index and outcome != 'lost' else '#a8286230'"
      allowance:
        type: label
        at: [56, 0]
        size: [200, 44]
        style: bar_pace
        visible: stars > 1
        text: "Drops: {drops}\n{stars} stars in {par[3 - stars]} or fewer"
      count: {extends: allowance, style: bar_count, visible: stars == 1, text: "Drops: {drops}"}
  boosters: {at: [46, 138]}
  chart:
    before: lesson
    type: list
    at: [270, 925]
    size: [520, 58]
    style: bar
    visible: not lesson or outcome != 'playing'
    rows: tiers(set_in_play)
    columns: 0
    cell: [0, 58]   # Sets differ in length, so each piece is shifted to its place.
    children:
      place:
        type: panel
        shift: "[(index + 0.5) * 490 / count(tiers(set_in_play)) - 245, 0]"
        children:
          wanted: {type: panel, size: [48, 52], style: wanted, visible: "row in targets and get(made, row, 0) < targets[row]"}
          piece: {type: preview, at: [0, 2], prefab: row, radius: 14 + 5 * index / count(tiers(set_in_play))}
  lesson: {at: [270, 888]}   # over the counter, to leave in sight what it tells of
  hint:
    visible: not has_dropped and time >= 2.5 and outcome == 'playing'
    children:
      advice: {at: [0, 108], size: [260, 88], style: advice}
  announcement:
    before: result
    type: list
    at: [270, 520]
    visible: time < 2.5 and drops == 0
    sway: {grow: 0.015, seconds: 1.2}
    rows: targets
    cell: [480, 112]
    children:
      order:
        type: panel
        size: [480, 100]
        style: sheet
        children:
          piece: {type: preview, at: [-180, 2], size: [62, 62], prefab: row}
          words:
            type: label
            at: [36, 0]
            size: [336, 40]
            style: order
            text: >-
              Create {targets[row]} {prefab(row).title if targets[row] == 1
              else prefab(row).data.plural or prefab(row).title + 's'}
  result:
    children:
      stars: {children: {socket: {color: "#f76aa340"}}}
      drops: {type: label, at: [0, -34], style: small_text, text: "Drops: {drops}"}
