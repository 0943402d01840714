# Chameleons, urchins and ghosts. None of them uses chance. They move once a shot has had its
# effect, and before the board is surveyed.
variables:
  haunting: 1         # A level may set how many ghosts appear at a time.
  shots_fired: 0
  shots_answered: 0   # by the creatures
  ghosts_before: 0    # the latest shot
  stung: false        # whether that has burst on an urchin

formulas:
  their_turn: shots_answered < shots_fired
  ghosts: "[p for p in tagged('ghost') if p.cell]"
  chameleons: "[p for p in pieces_on() if covers(p, 'chameleon')]"
  hue_after(colour, hues): hues[(index_of(hues, colour) + 1) % count(hues)] if colour in hues else colour
  is_stung(shot): >
    shot.prefab not in ['bomb', 'lightning'] and count(tagged('urchin')) > 0
    and any(p.prefab == 'urchin' for p in near(shot))
  # Ghosts keep in sight and well above the line, and crowd round what the player must clear.
  haunts: >
    [cell for cell in around([cell_of(p) for p in ghosts])
    if is_free(cell) and 150 < point_of(cell).y < danger_y - 150]
  lure_of(cell): >
    count([p for p in pieces_at(around(cell)) if 'colour' in p.tags]) + scatter(cell[0], cell[1], shots_fired)

rules:
  note_shot:
    when: fired
    do:
      - add: {shots_fired: 1}
      - set: {stung: false, ghosts_before: count(ghosts)}
  sting:
    when: landed
    if: is_stung(event.piece)
    do:
      - set: {stung: true}
      - remove: event.piece
      - sound: {name: sting, at: event.at}
      - burst: {effect: shards, at: event.at, color: event.piece.sphere.color, scale: 1.3}
      - burst: {effect: shockwave, at: event.at, color: "#ff5fd2", scale: 0.8}
      - float: {text: Ouch!, at: "event.at + [0, 50]", style: points}
      - rumble: {seconds: 0.1, strength: 0.7}
  banish:
    when: popped
    if: ghosts and event.piece.prefab != 'ghost'
    do:
      - pop: "[p for p in near(event.piece) if p.prefab == 'ghost']"
  vanish:
    when: popped
    if: event.piece.prefab == 'ghost'
    do:
      - sound: {name: banish, at: event.at}
      - burst: {effect: wisps, at: event.at}
  spread:
    when: settled
    if: their_turn and count(ghosts) >= ghosts_before > 0 and colours_left
    do:
      - each: sorted(haunts, key=-lure_of(it))[:haunting]
        do:
          - spawn: {prefab: ghost, cell: it}
          - sound: {name: haunt, at: point_of(it)}
          - burst: {effect: wisps, at: point_of(it)}
          - burst: {effect: shockwave, at: point_of(it), color: "#b8ffe9", scale: 0.9}
  change_colour:   # A new bubble takes the cell, so its covers are laid again.
    when: settled
    if: their_turn and tagged('chameleon')
    do:
      - each: "[p for p in chameleons if covers(p, 'chameleon')[0].data.hue != p.prefab]"
        let:
          cell: cell_of(it)
          hue: covers(it, 'chameleon')[0].data.hue
          others: covers(it, 'mark') + covers(it, 'ice')
        do:
          - remove: covers(it, 'chameleon') + others
          - spawn: {prefab: hue, cell: cell}
          - spawn: {prefab: chameleon, cell: cell}
          - {each: others, do: [spawn: {prefab: it.prefab, cell: cell}]}
          - sound: change_colour
  show_next_colour:
    when: [started, settled]
    if: (their_turn or not shots_fired) and tagged('chameleon')
    do:
      - let: {hues: colours_left}
      - each: chameleons
        do:
          - remove: covers(it, 'chameleon')
          - spawn: {prefab: "hue_after(it.prefab, hues) + '_chameleon'", cell: cell_of(it)}
  end_their_turn:
    when: settled
    do: [set: {shots_answered: shots_fired}]
