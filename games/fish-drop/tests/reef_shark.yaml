# The shark eats a clownfish, and nothing else.
mode: reef
given:
  spawn:
    - {prefab: shark, at: [270, 774]}
    - {prefab: clownfish, at: [300, 620]}
    - {prefab: blue_tang, at: [220, 620]}
steps:
  - wait: 1
  - expect: sorted([piece.prefab for piece in pieces]) == ['blue_tang', 'shark'] and score == 25
