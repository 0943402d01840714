# For a drop game: shake the jar, remove a piece, and take the last drop back.
format: 2
extends: [base/drop, base/boosters]

systems:
  undo: {depth: 1, keeps: [boosted, second_chance_taken]}

prefabs:
  shake_token: {extends: token, sphere: {color: "#ff9024", face: shake.svg}}
  pluck_token: {extends: token, sphere: {color: "#f0508c", face: crosshair.svg}}
  undo_token: {extends: token, sphere: {color: "#3f9cf5", face: undo.svg}}

tables:
  boosters:
    rows:
      shake: {title: Shake, note: "Jolts the pile, so that pairs meet.", token: shake_token}
      pluck: {title: Remove, note: Takes out any one piece., token: pluck_token, aimed: true}
      undo: {title: Undo, note: Takes your last drop back., token: undo_token}

formulas:
  booster_fits(name): can_undo() if name == 'undo' else tagged('piece')

events:
  jolt: [left]

rules:
  use_booster:
    when: boost
    do:
      - {if: event.name == 'shake', emit: {event: jolt, with: {left: 5}}}
      - {if: event.name == 'undo', do: [undo: {}, sound: rewind]}
      - if: event.name == 'pluck'
        do:
          - burst: {effect: stars, at: event.target.at}
          - burst: {effect: shockwave, at: event.target.at, scale: event.target.radius / 26}
          - remove: event.target
  shake_jar:   # To and fro, with a hop that differs from piece to piece
    when: jolt
    do:
      - each: "[piece for piece in tagged('piece') if piece.top > jar.y]"
        let: {hop: "scatter(it.id, drops, event.left)"}
        do: [push: {target: it, by: ["(event.left % 2 - 0.5) * (500 + 300 * hop)", "-90 - 220 * hop"]}]
      - shake: 7
      - sound: thud
      - {if: event.left > 1, emit: {event: jolt, with: {left: event.left - 1}, delay: 0.22}}

widgets:
  countdown: {at: [486, 186]}
