# A drop game: pieces fall from a rail into a jar, two alike merge, and overflow loses.
# A game that extends this gives a chain of `ball`s, the dropper's `pool`, a rule that scores
# `merged`, and the sounds `drop`, `thud` and `game_over`.
extends: base/combo

systems:
  supply:
  rail:
  tweens:
  physics: {gravity: 1400, top_rise: 480}   # that slow, a piece is tossed 82 units at most
  groups: {least: 2, most: 2}
  merge:
  zones:

variables:
  drops: 0
  has_dropped: {start: false, scope: profile}

prefabs:
  ball:
    radius: 20
    piece:
    body: {bounce: 0.4, friction: 0.5}

entities:
  jar:
    at: [270, 320]
    container: {width: 440, height: 506, corner: 56, wall: 16, bounce: 0.35}
    glass:
    zone: {from: [-1000, -2000], to: [1000, 0], by: edge, limit: 3, alarm: 0.7}
  dropper:
    at: [270, 240]
    rail: {over: jar, cooldown: 0.45}
    guide:

rules:
  drop:
    when: dropped
    do:
      - add: {drops: 1}
      - set: {has_dropped: true}
      - sound: {name: drop, at: event.at}
  thud:
    when: touched
    if: event.speed > 90
    do:
      - sound:
          name: thud
          at: event.at
          volume: min(1, event.speed / 1000)
          pitch: 1.25 - min(0.55, max(event.a.radius, event.b.radius) / 160)
  overflow:
    when: overstayed
    do: [end: lost]
  mourn:
    when: lost
    do:
      - sound: game_over
      - shake: 9
      - rumble: {seconds: 0.4, strength: 0.8}

widgets:
  danger_line:
    before: restart
    type: line
    from: jar.at - [jar.container.width / 2 - 8, 0]
    to: jar.at + [jar.container.width / 2 - 8, 0]
    color: "#ffffff99"
    dash: 20
  warning:
    after: danger_line
    extends: danger_line
    visible: outcome == 'playing' and jar.zone.longest >= jar.zone.alarm
    color: "#ff2d4f"
    width: 7
    sway: {fade: 0.6, seconds: 1}
  countdown:
    after: warning
    type: label
    at: [56, 170]
    size: [76, 76]
    style: alarm
    visible: outcome == 'playing' and jar.zone.longest >= jar.zone.alarm
    sway: {grow: 0.08, seconds: 0.5}
    text: "{max(1, ceil(jar.zone.limit - jar.zone.longest))}"
  next:
    before: result
    type: panel
    at: [474, 62]
    size: [96, 96]
    style: glass
    children:
      next_piece:
        type: preview
        prefab: dropper.supply.next
        radius: min(29, 12 + prefab(dropper.supply.next).radius / 2)
      next_caption: {type: label, at: [0, 54], style: caption, text: Next}
  hint:
    before: result
    visible: not has_dropped and outcome == 'playing'
    children:
      advice: {text: "Drag to aim,\nlet go to drop"}

bot:
  # Points, less a cost for each piece that grows with its height in the jar.
  goal: >
    score / 4 - sum(p.radius * (1 + jar.y + jar.container.height - p.top) ** 2
    for p in tagged('piece')) / 100000 - 6 * count(tagged('piece'))
  foresight: 1.2
