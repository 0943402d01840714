# The tide brings things, a vent doubles stars, and fireflies carry off a cloud.
level:
  map: |
    b b^ b b f
    ~ .  . . f
given:
  set: {twists: [tide, vents, fireflies], quest: 2}
steps:
  - tap: {cell: [1, 0]}
  - expect: stars == 2 and count(tagged('fog')) == 1
  - clock: 130
  - wait: 0.5
  - expect: in_cell(0, 1)[-1].prefab in ['seashell', 'twig', 'drift_bottle', 'coin']
