# The level editor's widgets. `app().editor` tells them how things stand, and the editor acts on
# the name of the button that is pressed: see popdrop/editor/buttons.py.
format: 2
title: Editor
extends: ui/theme
include: [bars.yaml, pages.yaml]

systems:
  buttons:

formulas:
  ed: app().editor
  lit(on): "'#7a5cf0' if on else '#3d3768'"

# None has the name of a style that a game lends to the menus, so it looks the same for all.
styles:
  bar: {fill: "#201c3a"}
  tool: {fill: "#3d3768", corner: 16, shadow: "#12102a", shadow_drop: 3, text_size: 24}
  go_tool: {extends: tool, fill: "#2fa84f"}
  risky_tool: {extends: tool, fill: "#c23a55"}
  tray: {fill: "#201c3ae6", corner: 20}
  page: {fill: "#2a2550", corner: 28, border: "#5a52a0", border_width: 3}
  line: {fill: "#ffffff14", corner: 16}
  words: {text_size: 23}
  small_words: {text_size: 18, color: "#d5d0f5"}
  heading: {text_size: 32}
  message: {fill: "#ffe14d", corner: 12, color: "#201c3a", text_size: 18}
  pip: {fill: "#ffe14d", corner: 99}
