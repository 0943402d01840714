# The sunburst, the glass box, the top bar with its targets, and the level's announcement.
backdrop:
  shader: sunburst.glsl
  uniforms: {ray: "#ffa53d", gap: "#ff8b2b", core: "#ffdc8f", centre: [270, 560], rays: 14, turn: 4}

entities:
  jar:
    glass: {tint: "#fff6e673", edge: "#ffffff", pane: "#fffaf059", bend: 12}
  dropper:
    guide: {color: "#ffffff", width: 5, dash: 20, ghost: true}

styles:
  button: {fill: "#ff9ec4", fill_to: "#f76aa3", shadow: "#c23d78", outline: "#b83470"}
  score: {outline: "#c2481a"}
  bar: {fill: "#fffdf6", fill_to: "#ffedd6", corner: 34, shadow: "#c2481a66", shadow_drop: 5}
  bar_score: {color: "#e0507f", text_size: 34}
  bar_note: {color: "#a5714f", text_size: 17}
  bar_count: {color: "#5d4037", text_size: 21}
  round: {fill: "#ffe2b8", corner: 99, border: "#ffffff", border_width: 5, shadow: "#c2481a66"}
  order: {extends: text, align: left, text_size: 30}

widgets:
  without: [restart, score]
  danger_line: {color: "#d6452fb3", width: 4}
  pause: {at: [46, 58]}
  bar:
    before: next
    type: panel
    at: [257, 60]
    size: [330, 96]
    style: bar
    children:
      level: {type: label, at: [-102, -22], style: bar_note, text: "Level {level.number}"}
      score: {type: label, at: [-102, 12], size: [106, 40], style: bar_score, text: "{score:,}"}
      targets:
        type: list
        at: [56, 0]
        size: [204, 82]
        style: well
        rows: targets
        columns: 0
        cell: [66, 82]
        children:
          piece: {type: preview, at: [0, -9], size: [38, 38], prefab: row}
          tally:
            type: label
            at: [0, 27]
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
    before: result
    type: panel
    at: [270, 912]
    size: [400, 56]
    style: bar
    children:
      stars:
        type: list
        at: [-130, -1]
        rows: range(0, 3)
        columns: 0
        cell: [36, 36]
        children:
          star:
            type: picture
            size: [36, 36]
            file: star.svg
            color: "'#ffc01f' if stars > index else '#8a5a2b33'"
      allowance:
        type: label
        at: [60, 0]
        style: bar_count
        visible: stars > 1
        text: "{drops} of {par[3 - stars]} drops"
      count: {extends: allowance, visible: stars == 1, text: "{drops} drops"}
  hint:
    visible: not has_dropped and time >= 2.5 and outcome == 'playing'
  announcement:
    before: result
    type: list
    at: [270, 520]
    visible: time < 2.5 and drops == 0
    sway: {grow: 0.015, seconds: 1.2}
    rows: targets
    cell: [440, 112]
    children:
      order:
        type: panel
        size: [440, 100]
        style: sheet
        children:
          piece: {type: preview, at: [-160, 2], size: [62, 62], prefab: row}
          words:
            type: label
            at: [46, 0]
            size: [312, 40]
            style: order
            text: "Create {targets[row]} {prefab(row).title}{'s' if targets[row] > 1 else ''}"
  result:
    children:
      drops: {type: label, at: [0, -34], style: small_text, text: "{drops} drops"}
