# With a wall at the keeper's back, nothing can be pulled.
level:
  map: |
    W W W W W
    W K C g W
    W W W W W
steps:
  - click: boosters
  - wait: 0.6
  - click: use
  - expect: dialogs() == ['booster_kit'] and not booster_targets('pull')
