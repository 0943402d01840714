# The sea chart: the islands that can be sailed to, and the friends who have come aboard.
variables:
  reached: {start: 1, scope: profile}   # the furthest that has been visited

formulas:
  furthest: "count([i for i in islands if quest >= i.opens]) + (charted + 1 if quest >= story_length else 0)"
  story_port(number, island): >
    {'number': number, 'title': island.title, 'emblem': island.emblem,
    'state': 'Opens after request ' + text(island.opens) if quest < island.opens
    else text(clamp((quest - island.opens) // 5, 0, 4)) + ' of 4 buildings restored'}
  far_port(number, place): >
    {'number': number, 'title': isle_title(place), 'emblem': landmark(place),
    'state': ('Charted' if place <= charted else 'Uncharted') + ', ' + text(isle_columns(place)) + ' x ' + text(isle_rows(place))}
  port(number): >
    story_port(number, islands[number - 1]) if number <= count(islands) else far_port(number, number - count(islands))

rules:
  note_arrival:
    when: started
    do: [set: {reached: "max(reached, level.number)"}]

widgets:
  chart:
    extends: page
    children:
      heading: {text: Islands}
      chapter:
        type: label
        at: [0, -300]
        size: [440, 30]
        style: text
        color: "#d9402a"
        text: >-
          {'Chapter ' + text(quest // 5 + 1) + ': ' + chapters[quest // 5].title
          if quest < story_length else 'Everybody is home. Sail on!'}
      islands:
        type: list
        at: [0, -64]
        size: [480, 424]
        scrolls: true
        cell: [480, 112]
        rows: range(1, max(furthest, count(islands)) + 1)
        focus: furthest - 1
        children:
          island:
            type: panel
            size: [456, 104]
            style: well
            children:
              emblem: {type: preview, at: [-174, 0], size: [88, 88], prefab: port(row).emblem, color: "'#ffffff' if row <= furthest else '#00000030'"}
              name: {type: label, at: [-12, -16], size: [216, 34], style: left_text, text: "{port(row).title}"}
              state: {type: label, at: [-12, 18], size: [216, 26], style: aside, text: "{port(row).state}"}
              lock: {type: picture, at: [162, 0], size: [44, 44], file: lock.svg, color: "#b89c82", visible: row > furthest}
              sail:
                type: button
                at: [162, -2]
                size: [112, 68]
                style: small_button
                visible: row <= furthest
                enabled: level.number != row
                text: "{'Here' if level.number == row else 'Sail'}"
                do: [close: all, request: {command: play, level: row}]
      friends:
        type: list
        at: [0, 256]
        columns: 2
        cell: [236, 64]
        rows: helpers
        children:
          face: {type: preview, at: [-86, 0], size: [54, 54], prefab: row.name, color: "'#ffffff' if row.name in friends else '#00000030'"}
          ability: {type: label, at: [32, 0], size: [170, 52], style: aside, text: "{row.ability if row.name in friends else 'Not met yet'}"}
