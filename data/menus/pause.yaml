# The pause menu, and the page of help.
widgets:
  pause:
    type: dialog
    at: [270, 490]
    children:
      sheet:   # A lasting game has no restart, no level picker and no list of scores.
        type: column
        size: [420, 0]
        gap: 17
        style: sheet
        children:
          top:
            type: panel
            size: [330, 52]
            children:
              heading: {type: label, at: [0, -22], size: [330, 72], style: ribbon, text: Paused}
          resume:
            type: button
            size: [330, 84]
            style: go_button
            icon: play.svg
            text: Resume
            do: [close: all]
          restart:
            extends: resume
            size: [330, 70]
            style: button
            visible: not app().game.lasting
            icon: restart.svg
            text: Restart
            do: [request: ask_restart]
          levels:
            extends: restart
            style: quiet_button
            visible: app().game.levels
            icon: levels.svg
            text: Levels
            do: [request: levels]
          modes: {extends: levels, visible: app().game.modes, icon: modes.svg, text: Modes, do: [request: modes]}
          scores:
            extends: levels
            visible: not app().game.levels and not app().game.lasting
            icon: trophy.svg
            text: Best scores
            do: [open: scores]
          help: {extends: levels, visible: true, icon: help.svg, text: How to play, do: [open: help]}
          settings: {extends: help, icon: settings.svg, text: Settings, do: [open: settings]}
          edit: {extends: help, visible: app().can_edit, icon: pencil.svg, text: Edit, do: [request: edit]}
          launcher:
            extends: help
            icon: home.svg
            visible: not app().can_quit
            text: All games
            do: [request: launcher]
          ways_out:
            type: panel
            size: [330, 70]
            visible: app().can_quit
            children:
              launcher: {type: button, at: [-61, 0], size: [208, 70], style: quiet_button, icon: home.svg, text: All games, do: [request: launcher]}
              quit: {type: button, at: [110, 0], size: [110, 70], style: danger_button, text: Quit, do: [request: quit]}
          foot: {type: panel, size: [330, 30]}

  help:
    extends: page
    size: [510, 820]
    children:
      heading: {at: [0, -406], text: How to play}
      back: {at: [0, 346]}
      lines:
        type: list
        at: [0, -32]
        size: [490, 640]
        scrolls: true
        rows: app().game.help
        cell: [490, 124]
        children:
          line:
            type: panel
            size: [466, 114]
            style: well
            children:
              number: {type: label, at: [-170, 0], size: [46, 46], style: bullet, visible: not row.show, text: "{'i' if any(line.show for line in app().game.help) else index + 1}"}
              one: {type: preview, at: [-170, 0], size: [76, 76], visible: count(row.show) == 1, prefab: "row.show[0]"}
              several:   # Two side by side, and a third below them
                type: list
                at: [-170, 0]
                cell: [0, 0]
                visible: count(row.show) > 1
                shift: "[0, -20 if count(row.show) > 2 else 0]"
                rows: row.show
                children:
                  piece: {type: preview, shift: "[[-26, 0], [26, 0], [0, 43]][index]", size: [47, 47], prefab: row}
              words: {type: label, at: [58, 0], size: [326, 106], style: left_text, text: "{row.text}"}
