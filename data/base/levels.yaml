# For a game of levels: stars, progress, and a result screen that leads on. The game sets `stars`
# by the time that a level is won.
extends: base/game

variables:
  stars: {start: 1, min: 1, max: 3}
  level_stars: {type: map, scope: profile}   # by level name; the menus unlock levels by it

rules:
  keep_stars:
    when: won
    do:
      - put: {in: level_stars, key: level.name, value: "max(stars, get(level_stars, level.name, 0))"}
      - burst: {effect: confetti, at: [270, 640]}

widgets:
  result:
    children:
      heading: {text: "Level {level.number} {'done!' if outcome == 'won' else 'lost'}"}
      stars:
        type: list
        at: [0, -122]
        rows: range(0, 3)
        columns: 0
        cell: [116, 116]
        children:
          socket: {type: picture, at: [0, 5], size: [116, 116], file: star.svg, color: "#8a5a2b33"}
          star:
            type: picture
            size: [116, 116]
            file: gold_star.svg
            visible: outcome == 'won' and stars > index
            delay: 0.25 + 0.22 * index
            sway: {grow: 0.04, seconds: 1.4}
      home: {icon: levels.svg, do: [request: levels]}
      play_again: {visible: outcome == 'lost' or level.number >= level.count}
      retry:
        extends: home
        at: [-48, 176]
        visible: outcome == 'won' and level.number < level.count
        icon: restart.svg
        do: [request: restart]
      next_level:
        extends: retry
        at: [96, 176]
        size: [176, 80]
        style: go_button
        icon: next.svg
        text: Next
        default: true
        do: [request: next_level]
