# The hint finds a move, and the clock ends the game.
mode: rush
given:
  set: {time_limit: 3}
steps:
  - click: advise
  - wait: 1
  - expect: events.advised == 1 and outcome == 'playing'
  - wait: 2.1
  - expect: out_of_time and outcome != 'playing'
