# Questions and notices.
widgets:
  question:
    type: dialog
    at: [270, 480]
    size: [440, 340]
    style: sheet
    children:
      heading: {type: label, at: [0, -166], size: [320, 72], style: ribbon, text: ""}
      words: {type: label, at: [0, -40], size: [380, 140], style: text, text: ""}
      cancel:
        type: button
        at: [-100, 96]
        size: [180, 76]
        style: quiet_button
        text: Cancel
        do: [close: top]
      confirm: {extends: cancel, at: [100, 96], style: danger_button}

  restart_question:
    extends: question
    children:
      heading: {text: Restart?}
      words: {text: "This board will be lost.\nIts score still counts."}
      confirm: {text: Restart, do: [request: restart]}

  erase_question:
    extends: question
    children:
      heading: {text: Erase?}
      words: {text: "All scores and levels of {get(erasing, 'title')} will be erased."}
      confirm:
        text: Erase
        do:
          - close: top
          - request: {command: erase, game: erasing.id}

  erased:
    extends: question
    children:
      without: cancel
      heading: {text: Erased}
      words: {text: "{get(erasing, 'title')} starts anew.\nYou can also undo this later,\nin Settings."}
      confirm: {style: button, text: OK, default: true}
      undo:
        type: button
        at: [-100, 96]
        size: [180, 76]
        style: quiet_button
        text: Undo
        do: [close: top, request: {command: unerase, game: erasing.id}]

  unerase_question:
    extends: question
    children:
      heading: {text: Undo?}
      words: {text: "The erased progress in {get(erasing, 'title')} will replace what you have now."}
      confirm: {text: Bring back, do: [close: top, request: {command: unerase, game: erasing.id}]}

  import_question:
    extends: question
    size: [480, 420]
    children:
      heading: {at: [0, -206], text: Import?}
      words:
        at: [0, -42]
        size: [420, 220]
        text: "{offer.file}\nholds your progress in {offer.games} {'game' if offer.games == 1 else 'games'}.\nWhat it replaces here is set aside."
      cancel: {at: [-100, 136]}
      confirm: {at: [100, 136], text: Import, do: [close: top, request: import]}

  taken_question:
    extends: question
    size: [480, 360]
    children:
      heading: {at: [0, -176], text: Already open}
      words: {size: [420, 150], text: "Another window has this game open, and only that one can save it."}
      cancel: {at: [-110, 106], size: [200, 76], text: Go back, escape: true, do: [request: launcher]}
      confirm: {at: [110, 106], size: [200, 76], text: Play unsaved, escape: false, do: [close: top]}

  notice:
    extends: question
    size: [480, 420]
    children:
      heading: {at: [0, -206], text: Please note}
      words: {at: [0, -42], size: [420, 220], text: "{notices[:1]}"}
      cancel: {visible: false}
      confirm:
        at: [0, 136]
        visible: true
        style: button
        text: OK
        do:
          - set: {notices: "notices[1:]"}
          - {if: count(notices) == 0, close: notice}
