# The pufferfish swells, shoves a neighbour away against the current, and shrinks back.
mode: reef
given:
  set: {cues: 3}
  spawn:
    - {prefab: golden_pufferfish, at: [354, 726]}
    - {prefab: tiki_fish, at: [158, 790]}
steps:
  - wait: 2.55
  - expect: pieces[0].scale < 1 and pieces[1].x > 150
  - wait: 0.25
  - expect: pieces[0].scale > 1 and pieces[1].x < 135
  - wait: 1
  - expect: pieces[0].scale == 1 and count(pieces) == 2
