# Small signs that stay with things on the island.
formulas:
  is_bare(cover): >   # Whether a tag on it would hide no item
    not pieces_at([cell for cell in [cell_of(cover), step(cover, 'right'), step(cover, 'down')] if cell])
  best_buy: >
    [cloud for cloud in frontier() if cloud.prefab == 'fog' and is_bare(cloud)][-1:] if stars >= cloud_price else []

widgets:
  wanted_marks:
    before: pause
    type: list
    pinned: true
    rows: "[thing for name in unique(wanted) for thing in unblocked(name) if thing not in tagged('held')]"
    children:
      mark:
        type: panel
        at: [21, 8]
        size: [22, 22]
        style: badge
        children: {tick: {type: picture, size: [14, 14], file: check.svg}}
  charge_marks:
    extends: wanted_marks
    before: pause
    rows: "[thing for thing in unblocked('producer') if thing not in tagged('held')]"
    children:
      mark:
        size: [26, 26]
        fill: "'#ff9f1f' if charges(row) > 0 else '#7d8a94'"
        children: {without: tick, left: {type: label, style: tag_text, text: "{charges(row)}"}}
  price_mark:   # On one cloud that can be lifted. A tap on any other tells its price.
    before: pause
    type: list
    pinned: true
    visible: tally and not tagged('held')
    rows: best_buy
    children:
      tag:
        type: panel
        at: [0, -4]
        size: [54, 26]
        style: tag_ready
        sway: {grow: 0.06, seconds: 1.2}
        children:
          icon: {type: picture, at: [-14, 0], size: [20, 20], file: gold_star.svg}
          price: {type: label, at: [10, 0], style: tag_text, text: "{cloud_price}"}
  building_marks:
    before: pause
    type: list
    pinned: true
    rows: "[site for site in tagged('building') if restored(site)]"
    children:
      goods:
        type: panel
        at: [0, -62]
        size: [48, 48]
        style: bubble
        visible: ready_in(row) <= 0
        sway: {by: [0, 3], seconds: 1.4}
        children: {item: {type: preview, size: [32, 32], prefab: row.data.makes}}
      rank:
        type: list
        at: [0, 16]
        visible: rank(row) > 1
        rows: range(0, rank(row))
        columns: 0
        cell: [17, 20]
        children: {star: {type: picture, size: [20, 20], file: gold_star.svg}}
