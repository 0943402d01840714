# The launcher and the menus around every game. They are a world of their own: while one of
# their dialogs is open, the game stands still. `app()` tells them about the games.
format: 2
title: Popdrop
extends: ui/theme
include: [launcher.yaml, modes.yaml, music.yaml, pause.yaml, progress.yaml, settings.yaml, questions.yaml]

systems:
  buttons:

variables:
  notices: {type: list}
  offer: {start: {file: "", games: 0}}   # a file of progress, and how many games it holds

# The application raises these.
events:
  entered_game:
  left_game:
  back:
  blurred:
  toggle_full_screen:
  notice: [text]
  save_taken:
  erased:
  unerased:
  film_started:
  film_ended:
  import_offered: [file, games]

rules:
  enter_game:
    when: entered_game
    do: [close: all]
  leave_game:
    when: left_game
    do: [close: all, open: launcher]
  go_back:
    when: back
    do:
      - {if: count(dialogs()) == 0, request: pause}
      - {if: "dialogs() != ['launcher']", close: top}
  pause_unwatched:
    when: blurred
    if: count(dialogs()) == 0
    do: [open: pause]
  open_page:
    when: requested
    do:
      - {if: event.command == 'pause', open: pause}
      - {if: event.command == 'levels' and app().game.picker, close: all}
      - {if: event.command == 'levels' and not app().game.picker, open: levels}
      - {if: event.command == 'scores', open: scores}
      - {if: event.command == 'modes', open: modes}
      - {if: event.command == 'share', do: [set: {code: event.code}, open: share]}
  ask_before_restart:
    when: requested
    if: event.command == 'ask_restart'
    do:
      - {if: app().game.at_stake, open: restart_question}
      - {if: not app().game.at_stake, request: restart}
  offer_unsaved_play:
    when: save_taken
    do: [open: taken_question]
  offer_undo:
    when: erased
    do: [open: erased]
  confirm_undo:
    when: unerased
    do: [emit: {event: notice, with: {text: "'Your progress in ' + erasing.title + ' is back.'"}}]
  ask_before_import:
    when: import_offered
    do: [set: {offer: {file: event.file, games: event.games}}, open: import_question]
  keep_notice:
    when: notice
    do: [add: {notices: event.text}]
  show_notice:
    when: [notice, entered_game, left_game]
    if: count(notices) > 0
    do: [open: notice]

styles:
  fault: {fill: "#3a0a18f0", corner: 20, border: "#ff5d6c", border_width: 4}
  fault_text: {align: left, text_size: 19}
  unsaved: {fill: "#3a0a18d0", corner: 99, border: "#ff5d6c", border_width: 2, text_size: 18}

widgets:
  fault:   # With --watch, over the last good version of the game.
    type: panel
    at: [270, 210]
    size: [520, 210]
    style: fault
    visible: app().fault
    children:
      words: {type: label, size: [484, 186], style: fault_text, text: "{app().fault}"}

  unsaved: {type: label, at: [270, 940], size: [150, 30], style: unsaved, visible: app().unsaved, text: Not saved}

  # The frame that the pages extend.
  page:
    type: dialog
    at: [270, 490]
    size: [460, 700]
    style: sheet
    children:
      heading: {type: label, at: [0, -346], size: [330, 72], style: ribbon, text: ""}
      back:
        type: button
        at: [0, 284]
        size: [240, 72]
        style: button
        icon: back.svg
        text: Back
        do: [close: top]
