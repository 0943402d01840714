# The cards of the open requests, the page that tells how to make one, and the talk that follows.
variables:
  plural_endings: {start: {banana_bunch: es, conch: es, hibiscus: es, bricks: "", fish: "", swordfish: "",
                           starfish: "", compass: es, spyglass: es, mango: es, postbox: es}}

formulas:
  some(name, number): "text(number) + ' ' + title(name) + ('' if number == 1 else get(plural_endings, name, 's'))"
  alone: count(wishes) == 1 and count(wishes[0].wants) == 1
  focused_wish: "[wish for wish in wishes if wish.thread == threads[focus]]"
  steps_to(name): "tiers(prefab(name).chain)[:prefab(name).tier]"
  way_to(name): >
    ('Drop a ' + title(ingredients(name)[0]) + ' on a ' + title(ingredients(name)[1]) if ingredients(name)
    else 'Spawn: ' + title(steps_to(name)[0])) + (', then merge' if prefab(name).tier > 1 else '')
  speech: "row(quests, talking).lines[line] if talking else ['lisa', '']"

events:
  explain: [wish]

rules:
  explain:
    when: explain
    do: [set: {focus: "index_of(threads, event.wish.thread)"}, open: errand]

widgets:
  request:   # While there is just one, for one thing, it has the whole width.
    type: list
    at: [270, 152]
    visible: alone
    rows: wishes
    children:
      card:
        type: button
        size: [516, 96]
        style: card
        do: [emit: {event: explain, with: {wish: row}}]
        children:
          face: {type: preview, at: [-212, 0], size: [80, 80], prefab: asker(row)}
          heading: {type: label, at: [-18, -28], size: [292, 24], style: heading, text: "{title(asker(row))}'s Request"}
          task: {type: label, at: [-18, -2], size: [292, 30], style: task, text: "Create {[some(n, k) for n, k in items(row.wants)]}"}
          why: {type: label, at: [-18, 27], style: aside, size: [292, 24], text: "{row.why if count(row.why) < 36 else 'Tap here to see how.'}"}
          wanted:
            type: list
            at: [192, 0]
            rows: items(row.wants)
            children:
              well: {type: panel, size: [112, 80], style: well}
              item: {type: preview, at: [-24, 0], size: [50, 50], prefab: "row[0]"}
              owned: {type: label, at: [30, 0], style: text, text: "{min(owned(row[0]), row[1])}/{row[1]}"}
      give:
        type: button
        at: [192, -2]
        size: [116, 80]
        style: go_button
        text: Give
        visible: not lacking(row)
        sway: {grow: 0.04, seconds: 0.9}
        appeal: 100
        do: [emit: {event: give, with: {wish: row}}]
  requests:
    extends: request
    at: [270, 156]
    visible: not alone
    columns: 0
    cell: [176, 110]
    children:
      card:
        size: [168, 104]
        fill: "'#ffe9a8' if count(wishes) > 1 and row in in_hand else '#fffaea'"
        children:
          without: [task, why]
          face: {at: [-58, -29], size: [42, 42]}
          heading: {at: [24, -29], size: [108, 24], text: "{title(asker(row))}"}
          wanted:
            at: [0, 16]
            columns: 0
            cell: [53, 50]
            children:
              without: well
              item: {at: [0, -3], size: [42, 42]}
              owned:
                at: [6, 20]
                style: tally
                color: "'#8dff7a' if owned(row[0]) >= row[1] else '#ffffff'"
      give:
        at: [0, -2]
        size: [168, 102]
        sway: {grow: 0.02}
        text: ""
        children:
          face: {type: preview, at: [-44, 0], size: [60, 60], prefab: asker(row)}
          word: {type: label, at: [34, 0], style: score_small, text: Give}
  sail_on:
    type: button
    at: [270, 152]
    size: [420, 84]
    style: go_button
    visible: asked and not wishes
    icon: map.svg
    text: Chart a new island
    do: [open: chart]

  errand:   # As tall as the request needs
    type: dialog
    at: [270, 480]
    children:
      wish:
        type: list
        rows: focused_wish
        children:
          sheet:
            type: column
            style: sheet
            gap: 0
            children:
              head:
                type: panel
                size: [500, 164]
                children:
                  heading: {type: label, at: [0, -78], size: [320, 72], style: ribbon, text: Request}
                  face: {type: preview, at: [-176, 22], size: [100, 100], prefab: asker(row)}
                  name: {type: label, at: [54, -12], size: [330, 30], style: left_text, color: "#d9402a", text: "{title(asker(row))}"}
                  why: {type: label, at: [54, 34], size: [330, 60], style: speech, text: "{row.why}"}
                  close:
                    type: button
                    at: [214, -74]
                    size: [68, 68]
                    style: danger_button
                    icon: close.svg
                    escape: true
                    appeal: 0.5
                    do: [close: top]
              first:
                type: list
                size: [500, 146]
                rows: items(row.wants)[:1]
                children:
                  well: {type: panel, size: [460, 138], style: well}
                  name: {type: label, at: [-34, -46], size: [360, 30], style: left_text, text: "{some(row[0], row[1])}"}
                  owned: {type: label, at: [184, -46], style: text, text: "{owned(row[0])}/{row[1]}"}
                  way: {type: label, at: [0, 50], size: [450, 24], style: small_print, text: "{way_to(row[0])}"}
                  steps:
                    type: list
                    at: [0, 2]
                    columns: 0
                    cell: [86, 60]
                    rows: >   # each with the sign before it
                      zip(ingredients(row[0]) + steps_to(row[0]),
                      ['', '+', '=', '>', '>'] if ingredients(row[0]) else ['', '>', '>', '>', '>', '>'])
                    children:
                      sign: {type: label, at: [-43, 0], style: text, color: "#b89c82", text: "{row[1]}"}
                      item: {type: preview, size: [54, 54], prefab: "row[0]"}
              second: {extends: first, visible: count(row.wants) > 1, rows: "items(row.wants)[1:2]"}
              third: {extends: first, visible: count(row.wants) > 2, rows: "items(row.wants)[2:3]"}
              pay:
                type: label
                size: [460, 60]
                style: text
                text: >-
                  Pays {[text(pay(row)) + ' gold'] + ([text(row.energy) + ' energy'] if row.energy else [])
                  + ([title(row.gift)] if row.gift else [])}
              note: {type: label, size: [460, 44], at: [0, -10], style: small_print, text: Spawn Item now deals for this request first.}

  talk:
    type: dialog
    at: [270, 840]
    size: [524, 232]
    style: sheet
    dim: "#04304a30"
    children:
      speaker: {type: preview, at: [-180, -128], size: [136, 136], prefab: "speech[0]"}
      name: {type: label, at: [-10, -110], size: [190, 54], style: ribbon, text: "{title(speech[0])}"}
      words: {type: label, at: [-40, 20], size: [384, 150], style: left_text, text: "{speech[1]}"}
      next:
        type: button
        size: [524, 232]
        appeal: 1
        do: [emit: next_line]
        children:
          arrow: {type: panel, at: [204, 56], size: [68, 68], style: go_button}
          icon: {type: picture, at: [204, 56], size: [36, 36], file: next.svg, sway: {by: [2, 0], seconds: 0.9}}
