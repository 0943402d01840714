# The act does not change what the day's cannon deals. Showers have a lesson.
mode: daily
given:
  set: {act: 6}
steps:
  - expect: cannon_act == 1 and deal_of_today() and not boosters_allowed
  - wait: 1
  - expect: lesson == ['shower']
