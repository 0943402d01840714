# The current rolls a fish to one wall, slackens as a warning, and then rolls it to the other.
mode: reef
given:
  spawn:
    - {prefab: tiki_fish, at: [270, 790]}
steps:
  - wait: 5
  - expect: pieces[0].x > 340 and not turning and 'tide' in learnt
  - wait: 4.5
  - expect: turning and surge == 0 and flow == 1
  - wait: 6.5
  - expect: flow == -1 and pieces[0].x < 200
