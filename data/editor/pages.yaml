# The editor's dialogs.
variables:
  capitals: false

widgets:
  page:
    type: dialog
    at: [270, 490]
    size: [520, 860]
    style: page
    children:
      heading: {type: label, anchor: top, at: [-30, 24], size: [400, 44], style: heading, text: ""}
      close: {type: button, anchor: top_right, at: [-12, 12], size: [66, 66], style: tool, icon: close.svg, escape: true, do: [close: top]}
      message: {type: label, anchor: top, at: [0, -50], size: [532, 44], style: message, visible: ed.message, text: "{ed.message}"}

  more:
    extends: page
    size: [440, 790]
    children:
      heading: {size: [320, 44], text: "{ed.title}"}
      choices:
        type: column
        at: [0, -8]
        children:
          solve: {type: button, size: [380, 70], style: tool, icon: bulb.svg, text: "Can it be won?"}
          last_report: {extends: solve, icon: stopwatch.svg, visible: ed.job, text: "{'Still working' if ed.working else 'The last answer'}", do: [open: report]}
          pack: {extends: solve, icon: save.svg, text: Pack for a friend}
          export: {extends: solve, icon: share.svg, text: Export for the web}
          title: {extends: solve, icon: pencil.svg, text: Change the title}
          discard: {extends: solve, style: risky_tool, icon: trash.svg, visible: ed.unsaved, destructive: true, text: Discard unsaved work}
          leave: {extends: solve, icon: home.svg, text: Leave the editor}
      where:
        type: label
        anchor: bottom
        at: [0, -14]
        size: [410, 78]
        style: small_words
        text: "{'Unsaved work is kept for next time.' if ed.unsaved else 'It is in ' + ed.folder}"

  levels_page:
    extends: page
    children:
      heading: {text: Levels}
      all:
        type: list
        at: [0, -42]
        size: [496, 596]
        scrolls: true
        cell: [496, 74]
        rows: ed.levels
        focus: ed.number - 1
        children:
          level:
            type: button
            size: [464, 66]
            style: tool
            fill: lit(row == ed.level)
            children:
              name: {type: label, size: [430, 40], style: words, align: left, text: "{index + 1}.  {row}"}
      none: {type: label, size: [420, 120], style: words, visible: not ed.levels, text: "This game has one board, and no levels yet."}
      making:
        type: row
        at: [0, 302]
        gap: 8
        children:
          add_level: {type: button, size: [150, 66], style: go_tool, icon: plus.svg, text: New}
          copy_level: {extends: add_level, style: tool, icon: copy.svg, text: Copy}
          rename: {extends: copy_level, size: [174, 66], icon: pencil.svg, visible: ed.levels, text: Rename}
      arranging:
        type: row
        at: [0, 380]
        gap: 8
        visible: ed.levels[1:]
        children:
          steps:
            type: list
            size: [148, 66]
            columns: 0
            cell: [76, 66]
            rows: "[-1, 1]"
            children:
              move_level:
                type: button
                size: [72, 66]
                style: tool
                children:
                  up: {type: picture, size: [36, 36], file: up.svg, visible: row < 0}
                  down: {type: picture, size: [36, 36], file: down.svg, visible: row > 0}
          renumber: {type: button, size: [152, 66], style: tool, text: Move to}
          delete_level: {type: button, size: [174, 66], style: risky_tool, icon: trash.svg, destructive: true, text: Delete}

  values_page:
    extends: page
    children:
      heading: {text: Values}
      none: {type: label, size: [420, 120], style: words, visible: not ed.controls, text: This level has no values to set.}
      all:
        type: list
        at: [0, 36]
        size: [508, 752]
        scrolls: true
        cell: [508, 80]
        rows: ed.controls
        children:
          line: {type: panel, size: [488, 74], style: line}
          name:
            type: label
            at: [-164, 0]
            size: [144, 66]
            style: words
            align: left
            text: "{row.variable}{'' if row.key == none or row.look else ' ' + text(row.key + 1 if row.key in range(0, 999) else row.key)}"
          look: {type: preview, at: [-66, 0], size: [44, 44], visible: row.look, prefab: row.look}
          controls:
            type: row
            anchor: right
            at: [-14, -1]
            gap: 4
            children:
              less: {type: button, size: [66, 66], style: tool, icon: minus.svg, visible: row.kind == 'number'}
              value:
                type: button
                size: [70, 66]
                style: tool
                fill: "#14112b"
                visible: row.kind == 'number'
                children:
                  number: {type: label, size: [66, 30], style: words, text: "{row.value}"}
              further: {extends: less, icon: plus.svg}
              wide:
                type: panel
                size: [210, 66]
                visible: row.kind != 'number'
                children:
                  value:
                    type: button
                    size: [210, 66]
                    style: tool
                    fill: "'#2fa84f' if row.kind == 'flag' and row.value else '#3d3768' if row.kind == 'more' else '#14112b'"
                    text: >-
                      {'+ Add' if row.kind == 'more' else ('Yes' if row.value else 'No') if row.kind == 'flag'
                      else row.value[:16]}
              strike: {extends: less, icon: close.svg, visible: row.key != none}

  size_page:   # The board stays in sight.
    extends: page
    at: [270, 850]
    size: [520, 200]
    dim: "#00000000"
    children:
      heading: {text: "{ed.size[0]} x {ed.size[1]} cells"}
      across:
        type: list
        at: [-128, 46]
        columns: 0
        cell: [122, 66]
        rows: "[-1, 1]"
        children:
          width: {type: button, size: [116, 70], style: tool, text: "{'Wider' if row > 0 else 'Thinner'}"}
      down:
        extends: across
        at: [128, 46]
        children:
          without: width
          height: {type: button, size: [116, 70], style: tool, text: "{'Taller' if row > 0 else 'Lower'}"}

  palette_page:
    extends: page
    children:
      heading: {text: Pieces}
      tip: {type: label, anchor: bottom, at: [0, -14], size: [490, 26], style: small_words, text: Drop a picture file on a piece to change its art.}
      all:
        type: list
        at: [0, 18]
        size: [500, 716]
        scrolls: true
        columns: 4
        cell: [120, 128]
        rows: ed.brushes
        children:
          brush:
            type: button
            size: [112, 120]
            style: tool
            fill: "'#7a5cf0' if row.held else '#554e85'"
            children:
              swatch: {type: panel, at: [0, -22], size: [48, 48], fill: row.color}
              name: {type: label, at: [0, 35], size: [108, 46], style: small_words, color: white, text: "{row.title[:22]}"}
              looks:
                type: list
                at: [0, -22]
                cell: [0, 0]
                rows: row.looks
                children:
                  look: {type: preview, size: [58, 58], prefab: row}
  chooser:
    extends: palette_page
    children:
      without: tip
      heading: {text: "{ed.heading}"}
      all:
        rows: ed.choices
        children:
          without: brush
          choice:
            type: button
            size: [112, 120]
            style: tool
            fill: "#554e85"
            children:
              name: {type: label, at: [0, 35], size: [108, 46], style: small_words, color: white, text: "{row.title[:22]}"}
              look: {type: preview, at: [0, -22], size: [58, 58], prefab: row.look}

  keyboard:   # A real one works too.
    extends: page
    size: [530, 720]
    children:
      heading: {text: "{ed.heading}"}
      typed: {type: label, at: [0, -226], size: [494, 84], style: words, fill: "#14112b", text: "{ed.typed}|"}
      keys:
        type: list
        at: [0, 46]
        columns: 7
        cell: [72, 73]
        rows: >
          [letters[place] for letters in ['ABCDEFGHIJKLMNOPQRSTUVWXYZ!?1234567890,.:_' if capitals
          else 'abcdefghijklmnopqrstuvwxyz_-1234567890,.' + "'!"] for place in range(0, 42)]
        children:
          key: {type: button, size: [67, 67], style: tool, text: "{row}"}
      last:
        type: row
        at: [0, 308]
        gap: 6
        children:
          shift: {type: button, size: [80, 68], style: tool, fill: lit(capitals), icon: up.svg, do: [set: {capitals: not capitals}]}
          space: {type: button, size: [170, 68], style: tool, text: Space}
          rub_out: {type: button, size: [90, 68], style: tool, icon: backspace.svg}
          enter: {type: button, size: [140, 68], style: go_tool, text: OK}

  report:
    extends: page
    size: [520, 620]
    children:
      heading: {text: "{ed.job}"}
      lines:
        type: list
        at: [0, -18]
        size: [496, 404]
        scrolls: true
        cell: [496, 100]
        rows: ed.report + (['Working. You can go on editing meanwhile.'] if ed.working else [])
        children:
          line: {type: panel, size: [480, 92], style: line}
          words: {type: label, size: [450, 88], style: words, align: left, text: "{row}"}
      ways:
        type: row
        at: [0, 252]
        children:
          watch: {type: button, size: [270, 70], style: go_tool, icon: play.svg, visible: ed.has_win, text: Watch the win}
          stop: {type: button, size: [150, 70], style: risky_tool, visible: ed.working, text: Stop, do: [close: report]}

  conflict:
    extends: page
    size: [480, 480]
    children:
      heading: {size: [360, 44], text: Changed elsewhere}
      words: {type: label, at: [0, -76], size: [430, 130], style: words, text: "{ed.heading} has changed on disk since you began. Which do you want?"}
      reload: {type: button, at: [0, 64], size: [400, 74], style: tool, text: "The one on disk"}
      overwrite: {extends: reload, at: [0, 156], style: risky_tool, destructive: true, text: "Mine, over it"}
