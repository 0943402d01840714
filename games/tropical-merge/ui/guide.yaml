# The strip above the buttons, which never stops play: a first discovery, what has been tapped, or
# Lisa's advice.
variables:
  found: {type: set, scope: profile}   # for the book
  discoveries: {type: list}            # those whose card is still to be shown
  discovered_at: 0
  begun: false                         # whether anything has been spawned or merged here
  subject: 0                           # the id of what was tapped
  topic: ""                            # its prefab, or that of the page that is open
  told_at: -100

prefabs:
  pointing_hand:   # It is part of the world, so it follows zoom and pan.
    picture: {file: hand.svg, width: 44, layer: front, sway: {by: [36, -26], seconds: 2.4}}

tables:
  roles:
    columns: {use: text, source: text}
    rows:
      goods: {use: Requests ask for these., source: Spawn Item}
      craft: {use: Requests ask for these.}
      producer: {use: Tap it for free items. It recharges., source: gifts and chests}
      creature: {use: "Once merged, it finds things for you.", source: gifts and chests}
      tool: {use: Drop it on an obstacle to clear that., source: gifts and chests}
      chest: {use: "Tap to open it, or merge for more.", source: "gifts, buildings and the tide"}
      collectable: {use: "Tap to collect it, or merge for more.", source: "big merges, gifts and festivals"}
      joker: {use: It merges with any pair., source: the sky}

formulas:
  told: "[thing for tag in ['item', 'blocker', 'prop'] for thing in tagged(tag) if thing.id == subject]"
  place_in_chain(p): >
    row(families, p.chain).title + ' ' + text(p.tier) + ' of ' + text(count(tiers(p.chain))) if p.chain else 'Joker'
  origin(p): >
    'Merge three: ' + title(tiers(p.chain)[p.tier - 2]) if p.tier > 1
    else way_to(tiers(p.chain)[0]) if p.data.role == 'craft'
    else 'From ' + row(roles, p.data.role).source
  state_of(thing): >
    'It costs ' + text(cloud_price) + (' star' if cloud_price == 1 else ' stars')
      + (' and an amulet.' if thing.data.amulets else ', from level 5.' if player_level < thing.data.level else '.')
      if 'fog' in thing.tags
    else 'Drop a tool on it (' + row(families, thing.data.tool).title + '), or use energy.' if 'obstacle' in thing.tags
    else building_state(thing) if 'building' in thing.tags
    else 'Drag it about, or to the bin to put it away.' if 'decoration' in thing.tags
    else 'It was here first, and it is staying.' if 'plant' in thing.tags
    else place_in_chain(thing) + '. ' + (
      ('Gives ' + text(charges(thing)) + ' more.' if charges(thing) > 0 else 'Ready in ' + minutes(next_charge(thing)))
      if 'producer' in thing.tags
      else 'Uses left: ' + text(uses(thing)) if 'tool' in thing.tags
      else origin(thing))
  building_state(site): >
    ('Restored when all requests here are done.' if not site.data.chapter
    else 'Chapter ' + text(site.data.chapter) + ' restores it: ' + chapters[site.data.chapter - 1].title)
    if not restored(site)
    else 'Makes ' + some(site.data.makes, rank(site))
    + (' in ' + minutes(ready_in(site)) if ready_in(site) > 0 else '. Ready!')
  just_arrived: not begun and not opened
  advice: >
    (islands[level.number - 1].greeting if isle < 1
    else isle_title(isle) + '! ' + row(twist_notes, twists[0]).note) if just_arrived
    else '' if level.number > 1
    else 'Lovely! Now press Give, up at the top.' if not deeds('requests') and not in_hand
    else islands[0].greeting if not deeds('requests')
    else 'Spawn Item brings more. Keep what wears a tick!' if not deeds('spawns')
    else 'Merges earn stars. Tap a cloud to spend them on land.' if not deeds('clouds') and stars >= 3
    else ''
  telling: time < told_at + 5 and told

events:
  find: [prefab]
  tell: [about]

rules:
  know_the_start:
    when: started
    each: unblocked('item')
    do: [emit: {event: find, with: {prefab: it.prefab}}]
  find:
    when: find
    if: event.prefab not in found
    do:
      - add: {found: event.prefab}
      - set: {last_discovery: now()}
      - {if: tally and not discoveries, set: {discovered_at: time}}
      - {if: tally, add: {discoveries: event.prefab}}
  next_discovery:
    when: rang
    let: {hidden: dialogs() or just_arrived}
    if: discoveries and (hidden or time > discovered_at + 3)
    do: [set: {discoveries: "discoveries if hidden else discoveries[1:]", discovered_at: time}]
  tell_of_tap:
    when: tapped
    do: [emit: {event: tell, with: {about: event.target}}]
  tell:
    when: tell
    do: [set: {subject: event.about.id, told_at: time}]
  point_the_way:
    when: started
    if: level.name == 'banana_cay' and not tally
    do: [spawn: {prefab: pointing_hand, at: "point_of([2, 3]) + [5, 6]"}]
  stop_pointing:
    when: [merged, deal]
    do: [remove: "tagged('pointing_hand')", set: {begun: true}]

widgets:
  advice:
    type: panel
    at: [270, 724]
    size: [516, 78]
    style: card
    visible: advice and (just_arrived or not discoveries) and not telling and not dialogs()
    children:
      face: {type: preview, at: [-214, -6], size: [80, 80], prefab: lisa}
      words: {type: label, at: [42, 0], size: [408, 66], style: speech, text: "{advice}"}
  info:
    type: list
    at: [270, 724]
    visible: telling and not dialogs()
    rows: told
    children:
      card:
        type: panel
        size: [516, 78]
        style: card
        children:
          item: {type: preview, at: [-218, 0], size: [56, 56], prefab: row.prefab}
          name: {type: label, at: [-2, -22], size: [356, 26], style: heading, text: "{row.title}"}
          state: {type: label, at: [-2, 12], size: [356, 46], style: aside, text: "{state_of(row)}"}
      more:
        type: button
        at: [218, -3]
        size: [66, 66]
        style: quiet_button
        icon: help.svg
        visible: "'item' in row.tags and row.chain"
        do: [set: {topic: row.prefab}, open: details]
      clear:
        type: button
        at: [216, -3]
        size: [74, 66]
        style: small_button
        visible: "'obstacle' in row.tags and row in frontier()"
        do: [emit: {event: clear_with_energy, with: {obstacle: row}}]
        children:
          icon: {type: picture, at: [-16, 0], size: [28, 28], file: energy.svg}
          price: {type: label, at: [14, 0], style: tally, text: "{effort(row)}"}
      upgrade:
        type: button
        at: [196, -3]
        size: [112, 66]
        style: small_button
        visible: "'building' in row.tags and restored(row) and rank(row) < top_rank"
        enabled: gold >= upgrade_price(row)
        do: [emit: {event: upgrade, with: {site: row}}, set: {told_at: time}]
        children:
          word: {type: label, at: [0, -13], style: tally, text: Upgrade}
          icon: {type: picture, at: [-32, 13], size: [20, 20], file: gold.svg}
          price: {type: label, at: [10, 13], style: tally, text: "{upgrade_price(row):,}"}
  discovery:
    type: list
    at: [270, 706]
    visible: not telling and not dialogs() and not just_arrived
    rows: discoveries[:1]
    children:
      card:
        type: panel
        size: [400, 112]
        style: prize_card
        sway: {grow: 0.012, seconds: 1}
        children:
          item: {type: preview, at: [-142, 0], size: [88, 88], prefab: row}
          heading: {type: label, at: [54, -34], size: [272, 24], style: heading, text: New discovery!}
          name: {type: label, at: [54, -4], size: [272, 34], style: left_text, text: "{title(row)}"}
          chain: {type: label, at: [54, 28], size: [272, 24], style: aside, text: "{place_in_chain(prefab(row))}"}
