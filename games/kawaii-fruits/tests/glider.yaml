# A glider goes to the mirror image of its place, and back. Its card shows meanwhile.
level: goalkeeper
steps:
  - wait: 2.6
  - expect: abs(tagged('glider')[0].x - 370) < 2 and lesson == ['glider']
  - reopen: true
  - wait: 2.6
  - expect: abs(tagged('glider')[0].x - 170) < 2
