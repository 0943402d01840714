# A wish star makes one piece the next one up. That counts for the targets, and pays nothing.
level: {targets: {earth: 2}, place: [{prefab: wish_star, at: [270, 600]}]}
given:
  spawn:
    - {prefab: mars, at: [270, 500]}
    - {prefab: moon, at: [270, 380]}
steps:
  - wait: 2
  - expect: "sorted(piece.prefab for piece in pieces) == ['earth', 'moon']"
  - expect: made.earth == 1 and score == 0 and not tagged('wish_star')
