# After the last orange peg, bonus buckets stand in for the bucket, and each ball is paid by its own.
level: {greens: 0, balls: 3, place: [{prefab: orange, at: [66, 400]}]}
given:
  spawn:
    - {prefab: fireball, at: [66, 380]}
    - {prefab: ball, at: [270, 300]}
    - {prefab: ball, at: [372, 200]}
steps:
  - wait: 0.6
  - expect: finale and not tagged('bucket') and score == 100
  - expect: "[pocket.data.pays for pocket in tagged('bonus_bucket')] == [1000, 2500, 5000, 2500, 1000]"
  - reopen: true
  - wait: 3
  - expect: outcome == 'won' and balls == 3 and score == 100 + 1000 + 5000 + 2500 + 3 * 1000
