# The day's deal has five animals in every act, and the first shower brings its lesson.
mode: daily
given:
  set: {act: 6}
steps:
  - expect: count(cast) == 5 and deal_of_today() and not boosters_allowed
  - wait: 1
  - expect: lesson == ['shower']
