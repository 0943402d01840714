# Saves of version 1, which had three islands, 60 requests, and a fixed plot for each decoration.
variables:
  heirlooms: {type: list, scope: profile}   # decorations that have yet to be put back

formulas:
  wish: >   # Version 1's single request, which its scenarios ask about
    [{'name': w.name, 'want': items(w.wants)[0][0], 'count': items(w.wants)[0][1], 'gold': w.gold,
    'energy': w.energy, 'gift': w.gift, 'why': w.why} for w in wishes][0]

tables:
  old_plots:
    columns: {island: number, at: list}
    rows:
      tiki_torch: {island: 1, at: [496, 456]}
      hammock: {island: 1, at: [96, 686]}
      flamingo: {island: 1, at: [318, 730]}
      parasol: {island: 2, at: [304, 736]}
      turtle_statue: {island: 2, at: [96, 686]}
      flower_arch: {island: 2, at: [494, 466]}
      campfire: {island: 3, at: [326, 730]}
      lantern_post: {island: 3, at: [498, 462]}
      parrot_perch: {island: 3, at: [96, 686]}

rules:
  upgrade:
    when: upgraded
    if: event.old < 2
    do:
      # Requests beyond the 60th were made up. They still count in `tally`.
      - set: {quest: "min(quest, 60)", heirlooms: decorations}
      - emit: next_wish
      - if: "'talk' in dialogs()"
        let: {last: "[q for q in quests if q.thread == 'story'][quest - 1]"}
        do: [set: {talking: last.name, line: "max(0, count(last.lines) - count(get(event.saved, 'script', [0])))"}]
  put_heirlooms_back:   # On its plot, or on the nearest grass where the board has grown over that
    when: rang
    each: "[plot for plot in old_plots if plot.name in heirlooms and plot.island == level.number]"
    let: {plot: it, spots: "[spot for spot in lawn(30) if is_clear(spot, none)]"}
    do:
      - spawn: {prefab: plot.name, at: "plot.at if level.number == 1 else min(spots, key=distance(it, plot.at))"}
      - set: {heirlooms: "[name for name in heirlooms if name != plot.name]"}
