# What sets islands apart. Each lists its `twists`; a generated one may have several.
variables:
  twists: {type: list}
  last_tide: 0

prefabs:
  tide_mark: {radius: 31, floor: , figure: }
  vent: {extends: tide_mark}   # A merge on it earns double: see `reward_merge`.

tables:
  twist_notes:
    columns: {note: text}
    rows:
      tide: {note: The tide washes things up on the wet tiles.}
      vents: {note: A merge on a hot vent earns double stars.}
      fireflies: {note: "Creepers spread, but a merge of four lifts a cloud."}
      frost: {note: Things freeze over. Merge beside them to thaw them.}
      stars: {note: "Stars fall, and each merges with any pair."}

formulas:
  every(merges, twist): twist in twists and merges_here % merges == 0

rules:
  tide:
    when: rang
    if: "'tide' in twists and now() >= last_tide + 120"
    do:
      - set: {last_tide: now()}
      - each: "sample([mark for mark in tagged('tide_mark') if is_free(cell_of(mark))], 1 if room > 4 else 0)"
        do:
          - let: {washed: "pick({'seashell': 3, 'twig': 2, 'drift_bottle': 3, 'coin': 1})"}
          - emit: {event: reward, with: {prefab: washed, at: it.at}}
          - burst: {effect: splash, at: it.at}
          - sound: {name: unveil, at: it.at, volume: 0.5}
  fireflies:
    when: merged
    after: reward_merge
    if: "'fireflies' in twists and event.size >= 4"
    do:
      - each: "sorted([c for c in frontier() if c.prefab == 'fog'], key=distance(it.at, event.at))[:1]"
        do: [emit: {event: lift, with: {cloud: it}}, burst: {effect: glimmer, at: it.at}]
  creep:
    when: merged
    after: reward_merge
    if: every(10, 'fireflies') and room > 8
    do:
      - let: {cell: pick(free_cells())}
      - spawn: {prefab: creeper, cell: cell}
      - burst: {effect: leaves, at: point_of(cell)}
  freeze:
    when: merged
    after: reward_merge
    if: every(7, 'frost') and room > 4
    do:
      - each: "sample([p for p in unblocked('item') if p.prefab not in wanted and p not in event.results], 1)"
        do:
          - spawn: {prefab: frost, cell: cell_of(it)}
          - burst: {effect: splash, at: it.at}
  starfall:
    when: merged
    after: reward_merge
    if: every(12, 'stars')
    do:
      - emit: {event: windfall, with: {prefab: "'fallen_star'", at: "event.at + [160, -420]"}}
      - burst: {effect: glimmer, at: event.at}
