# The pause menu, and the page of help.
widgets:
  pause:
    type: dialog
    at: [270, 490]
    children:
      full:
        type: panel
        size: [420, 700]
        style: sheet
        visible: not app().game.lasting
        children:
          heading: {type: label, at: [0, -346], size: [330, 72], style: ribbon, text: Paused}
          resume:
            type: button
            at: [0, -236]
            size: [330, 84]
            style: go_button
            icon: play.svg
            text: Resume
            do: [close: all]
          restart:
            extends: resume
            at: [0, -130]
            size: [330, 74]
            style: button
            icon: restart.svg
            text: Restart
            do: [request: ask_restart]
          levels:
            extends: restart
            at: [0, -34]
            style: quiet_button
            visible: app().game.levels
            icon: levels.svg
            text: Levels
            do: [open: levels]
          scores:
            extends: levels
            visible: not app().game.levels
            icon: trophy.svg
            text: Best scores
            do: [open: scores]
          help:
            extends: levels
            at: [0, 62]
            visible: true
            icon: help.svg
            text: How to play
            do: [open: help]
          settings:
            extends: help
            at: [0, 158]
            icon: settings.svg
            text: Settings
            do: [open: settings]
          launcher:
            extends: help
            at: [0, 254]
            icon: home.svg
            visible: not app().can_quit
            text: All games
            do: [request: launcher]
          ways_out:
            type: panel
            at: [0, 254]
            visible: app().can_quit
            children:
              launcher: {type: button, at: [-61, 0], size: [208, 74], style: quiet_button, icon: home.svg, text: All games, do: [request: launcher]}
              quit: {type: button, at: [110, 0], size: [110, 74], style: danger_button, text: Quit, do: [request: quit]}
      short:   # A lasting game has no restart, no level picker and no list of scores.
        extends: full
        size: [420, 508]
        visible: app().game.lasting
        children:
          without: [restart, levels, scores]
          heading: {at: [0, -250]}
          resume: {at: [0, -140]}
          help: {at: [0, -34]}
          settings: {at: [0, 62]}
          launcher: {at: [0, 158]}
          ways_out: {at: [0, 158]}

  help:
    extends: page
    children:
      heading: {text: How to play}
      lines:
        type: list
        at: [0, -32]
        size: [430, 520]
        scrolls: true
        rows: app().game.help
        cell: [430, 97]
        children:
          line:
            type: panel
            size: [410, 89]
            style: well
            children:
              number: {type: label, at: [-168, 0], size: [46, 46], style: bullet, text: "{index + 1}"}
              words: {type: label, at: [30, 0], size: [324, 82], style: left_text, text: "{row}"}
