# A game's modes, and the codes with which friends play the same deal.
variables:
  code: ""     # the one that is shared, or is being typed

formulas:
  ways: >
    [{'name': '', 'title': 'Classic', 'blurb': 'The usual game, with no clock', 'icon': none,
    'going': app().game.plain.going, 'best': app().game.plain.best}] + app().game.modes

widgets:
  modes:
    extends: page
    size: [500, 760]
    children:
      heading: {at: [0, -376], text: Modes}
      back: {at: [-138, 314], size: [170, 72]}
      enter_code:
        type: button
        at: [92, 314]
        size: [262, 72]
        style: quiet_button
        icon: keypad.svg
        text: Friend's code
        do: [set: {code: "''"}, open: keypad]
      ways:
        type: list
        at: [0, -32]
        size: [480, 580]
        scrolls: true
        cell: [480, 142]
        rows: ways
        children:
          mode:
            type: button
            size: [456, 130]
            style: well
            default: true
            do: [request: {command: play, mode: row.name}]
            children:
              disc: {type: panel, at: [-172, -3], size: [88, 88], style: button}
              icon: {type: picture, at: [-172, -3], size: [56, 56], visible: row.icon, given: row.icon}
              plain: {type: picture, at: [-172, -3], size: [56, 56], visible: not row.icon, file: play.svg}
              name: {type: label, at: [52, -38], shift: "[0, 0 if row.best or row.going else 18]", size: [324, 36], style: right_text, align: left, text: "{row.title}"}
              blurb: {type: label, at: [52, -2], shift: "[0, 0 if row.best or row.going else 18]", size: [324, 26], style: small_text, align: left, text: "{row.blurb}"}
              best: {extends: blurb, at: [52, 36], visible: row.best, text: "Best {row.best[0].score:,}"}
              going: {type: label, at: [150, 36], size: [124, 36], style: card_going, visible: row.going, text: Continue}

  keypad:
    extends: page
    size: [520, 800]
    children:
      heading: {at: [0, -396], text: Friend's code}
      back: {at: [-140, 334], size: [180, 72]}
      well: {type: panel, at: [-40, -300], size: [390, 72], style: well}
      typed: {type: label, at: [-40, -300], size: [370, 60], style: right_text, align: centre, text: "{code}"}
      rub_out:
        type: button
        at: [200, -302]
        size: [72, 68]
        style: button
        icon: backspace.svg
        do: [set: {code: "code[:-2] if code[-2:-1] == '-' else code[:-1]"}]
      keys:
        type: list
        at: [0, 16]
        columns: 6
        cell: [80, 84]
        rows: "['0123456789ABCDEFGHJKMNPQRSTVWXYZ'[place] for place in range(0, 32)]"
        children:
          key:
            type: button
            size: [72, 72]
            style: quiet_button
            text: "{row}"
            enabled: count(code) < 19
            do: [set: {code: "code + ('-' if count(code) % 5 == 4 else '') + row"}]
      play_code:
        type: button
        at: [106, 334]
        size: [250, 72]
        style: go_button
        icon: play.svg
        text: Play
        enabled: code
        do: [request: {command: play, code: code}]

  share:
    extends: page
    size: [480, 440]
    children:
      heading: {at: [0, -216], text: Challenge}
      well: {type: panel, at: [0, -112], size: [420, 76], style: well}
      code: {type: label, at: [0, -112], size: [380, 70], style: figure, text: "{code}"}
      words:
        type: label
        at: [0, 8]
        size: [420, 130]
        style: text
        text: A friend who enters this code under Modes plays the same deal, against your score.
      back: {at: [0, 146], shift: "[-130 * app().has_address, 0]", size: [170, 72]}
      send_link:
        type: button
        at: [92, 146]
        size: [244, 72]
        style: go_button
        visible: app().has_address
        icon: share.svg
        text: Send link
        do: [request: {command: send_link, code: code}]
