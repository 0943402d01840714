# A ball over the line raises the alarm, and loses only after 3 seconds.
level: {place: [], chains: {troupe: {tiers: {lion: {body: {motion: fixed}}}}}}
given:
  spawn:
    - {prefab: lion, at: [150, 320]}
steps:
  - wait: 2.8
  - expect: outcome == 'playing' and tank.zone.longest > tank.zone.alarm
  - wait: 0.4
  - expect: outcome == 'lost' and rating == 'C'
