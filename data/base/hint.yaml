# A button that shows a good move.
format: 2
extends: base/game

systems:
  hints:

widgets:
  advise:
    type: button
    anchor: bottom_right
    at: [-20, -22]
    size: [84, 76]
    style: button
    icon: bulb.svg
    enabled: outcome == 'playing' and not advising()
    do: [advise: {}]
    children:
      thinking: {type: label, at: [0, -58], style: caption, text: Thinking, visible: advising(), sway: {fade: 0.6, seconds: 1.6}}

rules:
  tell_advice:
    when: advised
    if: event.found
    do: [sound: idea]
    else:
      - float:
          text: "{'No way to win from here' if event.hopeless else 'No move to suggest'}"
          at: [270, 800]
          style: points
          seconds: 2.2
          alone: true
