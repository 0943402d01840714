# Later on, three characters each have a request open.
given:
  set: {quest: 30}
steps:
  - wait: 0.5
  - expect: count(unique(asker(open) for open in wishes)) == 3
  - click: card
  - expect: dialogs() == ['errand']
