# The bars above and below the level.
widgets:
  top: {type: panel, at: [270, -878], size: [6000, 2000], style: bar}
  bottom: {type: panel, at: [270, 1806], size: [6000, 2000], style: bar}
  commands:
    type: row
    at: [270, 37]
    gap: 9
    children:
      levels: {type: button, size: [66, 66], style: tool, icon: levels.svg, do: [open: levels_page]}
      values: {extends: levels, icon: sliders.svg, do: [open: values_page]}
      undo: {type: button, size: [66, 66], style: tool, icon: undo.svg, color: "'#ffffff' if ed.can_undo else '#ffffff40'"}
      redo: {extends: undo, icon: redo.svg, color: "'#ffffff' if ed.can_redo else '#ffffff40'"}
      save:
        type: button
        size: [66, 66]
        style: tool
        icon: save.svg
        children:
          unsaved: {type: panel, at: [24, -24], size: [14, 14], style: pip, visible: ed.unsaved}
      try: {type: button, size: [66, 66], style: go_tool, icon: play.svg}
      more: {extends: levels, icon: dots.svg, do: [open: more]}
  status:
    type: label
    at: [270, 98]
    size: [520, 26]
    style: small_words
    text: >-
      {text(ed.number) + '. ' + ed.level[:22] if ed.level else ed.title[:24]}  |  {ed.tool}{': ' + ed.holding[:20]
      if ed.tool not in ['erase', 'pan', 'pick', 'select'] else ''}
  fault:
    type: label
    at: [270, 98]
    size: [532, 44]
    style: message
    fill: "#ff9aa8"
    visible: ed.faults and not ed.message
    text: "{ed.faults[0][:100]}{' (+' + text(count(ed.faults) - 1) + ')' if ed.faults[1:] else ''}"
  message: {type: label, at: [270, 98], size: [532, 44], style: message, visible: ed.message, text: "{ed.message}"}

  options:
    type: row
    at: [270, 768]
    gap: 6
    children:
      snap:
        type: button
        size: [66, 66]
        style: tool
        fill: lit(ed.snaps)
        icon: magnet.svg
        visible: not ed.on_cells and ed.tool not in ['erase', 'pan'] and not ed.rows
      mirror:
        extends: snap
        fill: lit(ed.mirror)
        icon: mirror.svg
        visible: not ed.on_cells and ed.tool not in ['erase', 'pan']
      copy: {extends: snap, fill: lit(false), icon: copy.svg, visible: ed.selected and ed.tool != 'pan'}
      delete: {extends: copy, fill: "#c23a55", icon: trash.svg}
      counts:
        type: list
        size: [138, 66]
        columns: 0
        cell: [69, 66]
        rows: "[-1, 1]"
        visible: ed.count and ed.tool != 'pan'
        children:
          count: {type: button, size: [66, 66], style: tool, text: "{'+' if row > 0 else '-'} {ed.count if row > 0 else ''}"}
      lines:
        extends: counts
        visible: ed.rows and ed.tool != 'pan'
        children:
          without: count
          rows:
            type: button
            size: [66, 66]
            style: tool
            children:
              words: {type: label, size: [62, 56], style: small_words, text: "{'+' if row > 0 else '-'}\nrow"}
      numbers:
        extends: counts
        visible: ed.digits != none and ed.tool in ['paint', 'fill']
        children:
          without: count
          digits: {type: button, size: [66, 66], style: tool, text: "{'+' if row > 0 else '-'} {ed.digits if row > 0 else ''}"}
      zooms:
        extends: counts
        visible: ed.tool == 'pan'
        children:
          without: count
          zoom: {type: button, size: [66, 66], style: tool, text: "{'+' if row > 0 else '-'}"}
      fit: {extends: copy, icon: fit.svg, visible: ed.tool == 'pan'}
  tools:
    type: row
    at: [270, 845]
    gap: 9
    children:
      paint: {type: button, size: [66, 66], style: tool, icon: pencil.svg, fill: lit(ed.tool == 'paint'), visible: ed.on_cells}
      fill: {extends: paint, icon: bucket.svg, fill: lit(ed.tool == 'fill')}
      pick: {extends: paint, icon: dropper.svg, fill: lit(ed.tool == 'pick')}
      select: {extends: paint, icon: arrow.svg, fill: lit(ed.tool == 'select'), visible: not ed.on_cells}
      put: {extends: select, icon: dot.svg, fill: lit(ed.tool == 'put')}
      row: {extends: select, icon: line.svg, fill: lit(ed.tool == 'row')}
      arc: {extends: select, icon: arc.svg, fill: lit(ed.tool == 'arc')}
      grid: {extends: select, icon: keypad.svg, fill: lit(ed.tool == 'grid')}
      erase: {extends: paint, icon: eraser.svg, fill: lit(ed.tool == 'erase'), visible: true}
      mirror: {extends: paint, icon: mirror.svg, fill: lit(ed.mirror)}
      size: {extends: paint, icon: resize.svg, fill: lit(false), do: [open: size_page]}
      pan: {extends: erase, icon: move.svg, fill: lit(ed.tool == 'pan')}
  palette:
    type: list
    at: [232.5, 920]
    columns: 0
    cell: [75, 70]
    rows: ed.bar
    children:
      brush:
        type: button
        size: [66, 66]
        style: tool
        fill: "'#c9bcff' if row.held else '#6b6496'"
        children:
          swatch: {type: panel, size: [40, 40], fill: row.color}
          name: {type: label, size: [62, 62], style: small_words, color: white, visible: not row.looks, text: "{row.title[:12]}"}
          looks:
            type: list
            cell: [0, 0]
            rows: row.looks
            children:
              look: {type: preview, size: [50, 50], prefab: row}
  all_brushes: {type: button, at: [495, 920], size: [66, 66], style: tool, icon: up.svg, do: [open: palette_page]}

  # For a trial of a game that has no pause button of its own
  pause: {type: button, at: [44, 44], size: [66, 66], fill: "#201c3a", icon: pencil.svg, visible: false, do: [request: pause]}
