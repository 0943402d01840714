# What is already owned counts, and giving it pays and moves the story on.
level:
  map: |
    B . .
steps:
  - click: give
  - expect: gold == 20 and quest == 1 and not pieces
  - click: next
  - expect: not dialogs() and wishes[0].wants.banana_bunch == 2
