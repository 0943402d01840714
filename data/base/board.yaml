# For a game on a board: the systems that take turns there. A game adds its gesture, such as `swipe`.
format: 2
extends: base/game

systems:
  grid:
  turns:
  pops:
