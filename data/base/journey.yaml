# For a game of levels: a winding map in place of the grid. It follows the game's `worlds`, and if
# there are `boosters`, stars open a chest of them beside every fifth level.
format: 2
extends: [base/levels, base/boosters]

about:
  picker: journey

variables:
  chests_opened: {type: set, scope: profile, shared: true}   # by the number of the level beside each

formulas:
  star_total: sum(get(level_stars, name, 0) for name in level_names())
  stars_of(number): get(level_stars, level_names()[number - 1], 0) if number else 0
  is_open(number): number in [1, level.number] or stars_of(number) or stars_of(number - 1)
  chest_price(number): 2 * number
  has_chest(number): boosters and number and number % 5 == 0
  chest_is_due(number): has_chest(number) and number not in chests_opened and star_total >= chest_price(number)
  any_chest_due: any(chest_is_due(5 * fifth) for fifth in range(1, level.count // 5 + 1))
  # From the top of the map: each level's number with its world's, and 0 for a world's gate
  stops: >
    reversed(flat([[number, place] for number in ([0] if land.title else []) + range(land.first, land.last + 1)]
    for place, land in enumerate(worlds())))
  land_of(stop): worlds()[stop[1]]
  bend(place): 128 * sin(58 * (count(stops) - place))
  verge(place): -186 if bend(place) > 0 else 186

styles:
  map_bar: {extends: sheet, corner: 0, border_width: 0}
  map_hill: {fill: "#ffffff1f", corner: 60}
  map_stone: {fill: "#fff6dc", corner: 99, shadow: "#00000038", shadow_drop: 3}
  map_stop: {extends: button, corner: 99, border_width: 4}
  map_here: {extends: go_button, corner: 99, border_width: 5}
  map_shut: {extends: map_stop, fill: "#d8d2e3", fill_to: "#a9a1bd", shadow: "#6d6585", outline: "#6d6585"}
  map_count: {extends: banner_note, text_size: 19}

widgets:
  result:
    children:
      home:
        aside: true
        do: [set: {prize: "[]"}, open: journey]
        children:
          due: {type: picture, at: [-30, -40], size: [48, 48], file: chest.svg, visible: any_chest_due, sway: {grow: 0.1, seconds: 0.8}}
      retry: {children: {without: due}}
      next_level: {children: {without: due}}
  journey:
    type: dialog
    at: [270, 480]
    dim: "#00000000"   # So it stays in sight beneath a chest's page.
    children:
      night: {type: panel, size: [6000, 6000], fill: "#1a123c"}
      way:
        type: list
        at: [0, 48]
        size: [540, 864]
        scrolls: true
        cell: [540, 156]
        rows: stops
        focus: "[place for place, stop in enumerate(stops) if stop[0] == min(level.count, level.number + (outcome == 'won'))][0]"
        children:
          ground: {type: panel, at: [0, 1], size: [540, 159], fill: land_of(row).color}
          hill: {type: panel, shift: "[1.25 * verge(index), 0]", size: [300, 120], style: map_hill}
          path:
            type: list
            cell: [0, 0]
            rows: "[[bend(index + step / 6), 26 * step] for step in [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5] if index or step > 0]"
            children:
              stone: {type: panel, shift: row, size: [28, 19], style: map_stone}
          sight:
            type: picture
            shift: "[verge(index), 0]"
            size: [144, 144]
            visible: land_of(row).sights and row[0] and not has_chest(row[0])
            given: land_of(row).sights[row[0] % count(land_of(row).sights)]
          gate: {type: label, size: [400, 68], style: ribbon, visible: "not row[0]", text: "{land_of(row).title}"}
          shut:
            type: label
            shift: "[bend(index), -6]"
            size: [76, 76]
            style: map_shut
            visible: row[0] and not is_open(row[0])
            text: "{row[0]}"
          level:
            type: button
            shift: "[bend(index), -6]"
            size: [84, 84]
            style: map_stop
            visible: row[0] and stars_of(row[0])
            default: true
            text: ""
            do: [close: journey, request: {command: play, level: "row[0]"}]
            children:
              number: {type: label, at: [0, -3], size: [68, 40], style: level_number, text: "{row[0]}"}
              stars:
                type: list
                at: [0, 46]
                rows: "[stars_of(row[0]) > place for place in range(0, 3)]"
                columns: 0
                cell: [32, 32]
                children:
                  socket: {type: picture, size: [32, 32], file: star.svg, color: "#5d4037"}
                  star: {type: picture, size: [36, 36], file: gold_star.svg, visible: row}
          next:
            extends: level
            size: [92, 92]
            style: map_here
            visible: row[0] and is_open(row[0]) and not stars_of(row[0])
            sway: {grow: 0.05, seconds: 1.1}
            children: {without: stars}
          chest:
            type: panel
            shift: "[verge(index), -12]"
            visible: has_chest(row[0])
            children:
              emptied: {type: picture, size: [92, 92], file: open_chest.svg, visible: "row[0] in chests_opened"}
              waiting: {extends: emptied, file: chest.svg, visible: "row[0] not in chests_opened and not chest_is_due(row[0])"}
              price:
                type: panel
                at: [0, 56]
                size: [116, 32]
                style: map_count
                visible: row[0] not in chests_opened
                children:
                  star: {type: picture, at: [-40, 0], size: [26, 26], file: gold_star.svg}
                  count: {type: label, at: [13, 0], size: [80, 24], style: caption, text: "{'Open!' if chest_is_due(row[0]) else chest_price(row[0])}"}
              open_chest:
                type: button
                size: [104, 104]
                visible: chest_is_due(row[0])
                aside: true
                sway: {grow: 0.08, seconds: 0.8}
                do:
                  - add: {chests_opened: "row[0]"}
                  - set: {prize: "[]"}
                  - emit: {event: earn_boosters, with: {count: 2}}
                  - open: treasure
                  - sound: cheer
                  - burst: {effect: celebration, at: [270, 400]}
                children:
                  lid: {type: picture, size: [104, 104], file: chest.svg}
      bar: {type: panel, at: [0, -432], size: [540, 96], style: map_bar}
      back:
        type: button
        at: [-222, -435]
        size: [66, 66]
        style: button
        icon: back.svg
        escape: true
        aside: true
        do: [close: journey]
      scores: {type: button, at: [222, -435], size: [66, 66], style: quiet_button, icon: trophy.svg, do: [request: scores]}
      total:
        type: row
        at: [0, -432]
        children:
          star: {type: picture, size: [52, 52], file: gold_star.svg}
          count: {type: label, size: [150, 44], style: right_text, text: "{star_total} of {3 * level.count}"}
  treasure:
    type: dialog
    at: [270, 480]
    size: [420, 400]
    style: sheet
    children:
      heading: {type: label, at: [0, -196], size: [300, 72], style: ribbon, text: Treasure!}
      found:
        type: list
        at: [0, -40]
        columns: 0
        cell: [180, 160]
        rows: "[row(boosters, name) for name in prize]"
        children:
          token: {type: preview, at: [0, -20], size: [110, 110], delay: 0.2 + 0.2 * index, prefab: row.token}
          name: {type: label, at: [0, 66], size: [170, 32], style: text, text: "{row.title}"}
      take:
        type: button
        at: [0, 122]
        size: [220, 76]
        style: go_button
        text: Take
        default: true
        escape: true
        aside: true
        do: [set: {prize: "[]"}, close: treasure]
