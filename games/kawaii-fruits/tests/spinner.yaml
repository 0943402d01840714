# A spinner turns clockwise, and tips off what is laid on its hub.
level: satellite
given:
  spawn:
    - {prefab: moon, at: [270, 449]}
steps:
  - wait: 2
  - expect: abs(tagged('spinner')[0].angle - 180) < 3 and pieces[0].x > 300 and pieces[0].y > 600
