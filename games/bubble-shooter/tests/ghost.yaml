# Ghosts spread after a shot that gets rid of none. A pop beside one scares it off, and then none comes.
level:
  ammo: [stone, red]
  map: |
    G H R R . . . . .
steps:
  - tap: {cell: [8, 0]}
  - wait: 1
  - expect: count(ghosts) == 2 and left == 3
  - tap: {cell: [4, 0]}
  - wait: 2
  - expect: count(ghosts) < 2 and left == 1
