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
      words: {text: "This board and its score\nwill be lost."}
      confirm: {text: Restart, do: [request: restart]}

  erase_question:
    extends: question
    children:
      heading: {text: Erase?}
      words: {text: "All scores and levels of {get(erasing, 'title')} will be gone for good."}
      confirm:
        text: Erase
        do:
          - close: top
          - request: {command: erase, game: erasing.id}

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
