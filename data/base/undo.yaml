# A button that takes moves back. A right click, or its key, presses it too.
format: 2
extends: base/game

systems:
  undo:

widgets:
  undo:
    type: button
    anchor: bottom_left
    at: [20, -22]
    size: [84, 76]
    style: button
    icon: undo.svg
    right_click: true
    enabled: can_undo()
    do: [undo: {}]

rules:
  undo_sound:
    when: undone
    do: [sound: rewind]
