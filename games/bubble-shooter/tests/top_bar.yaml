# A shot up the open side of a tall board rolls along under the top bar, and sticks in sight.
level:
  ammo: [red]
  map: |
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
    G G . . . . .
     G . . . . .
steps:
  - expect: board.y < 0
  - tap: [290, 300]
  - wait: 2
  - expect: 150 < tagged('red')[0].y < 190 and count(near(tagged('red')[0])) > 0
