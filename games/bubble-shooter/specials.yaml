# Ice, bombs and lightning. A bomb or a bolt acts when it pops, so they set each other off.
rules:
  touch_off:
    when: landed
    if: not is_stung(event.piece)
    do:
      - pop: "[p for p in [event.piece] + near(event.piece) if p.prefab in ['bomb', 'lightning']]"
  strike_upward:   # A bolt that lands alone in its row takes the row that it struck.
    before: touch_off
    when: landed
    if: event.piece.prefab == 'lightning' and count(in_row(event.piece.cell.row)) == 1
    do:
      - pop: {target: in_row(event.piece.cell.row - 1), from: event.at, speed: 1600}
  strike_beside_match:
    when: grouped
    if: not stung
    do:
      - pop:
          target: "[p for p in near(event.pieces) if p.prefab == 'lightning']"
          from: event.pieces[0].at
  # Groups are found before rules run, so the shot that cracks ice cannot also match it.
  crack:
    when: [landed, popped]
    each: covers(near(event.piece), 'ice') if tagged('ice') else []
    do:
      - remove: it
      - sound: {name: crack, at: it.at}
      - burst: {effect: cracks, at: it.at}
      - burst: {effect: shards, at: it.at, color: "#dff4ff"}
      - rumble: {seconds: 0.06, strength: 0.6}
  explode:
    when: popped
    if: event.piece.prefab == 'bomb'
    do:
      - pop: {target: "near(event.piece, 2)", from: event.at, speed: 900}
      - emit: {event: ripple, with: {word: Boom, spent: 1, at: event.at}}
      - shake: 9
      - sound: {name: boom, at: event.at}
      - burst: {effect: fire, at: event.at}
      - burst: {effect: shockwave, at: event.at, color: "#ffd23f", scale: 2.1}
      - rumble: {seconds: 0.2, strength: 1}
  discharge:
    when: popped
    if: event.piece.prefab == 'lightning'
    do:
      - pop: {target: in_row(event.piece.cell.row), from: event.at, speed: 1600}
      - emit: {event: ripple, with: {word: Zap, spent: 1, at: event.at}}
      - shake: 6
      - sound: {name: zap, at: event.at}
      - burst: {effect: arc, at: [270, event.at.y]}
      - rumble: {seconds: 0.15, strength: 0.8}
