# What has been grown does not change the day's deal.
mode: daily
given:
  set: {finest: 8}
steps:
  - expect: season == 1 and deal_of_today() and not boosters_allowed
