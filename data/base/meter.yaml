# For a game of levels: a meter of the stars that play is heading for. The game may replace
# `star_share` with anything that runs smoothly from 0 to 3.
format: 2
extends: base/levels

formulas:
  star_share: stars

styles:
  star_meter: {fill: "#1a123c99", color: "#ffb81f", corner: 99, border: "#ffffff80", border_width: 2}

widgets:
  star_meter:
    before: hint
    type: bar
    at: [270, 110]
    size: [150, 18]
    style: star_meter
    visible: outcome == 'playing'
    value: star_share
    max: 3
    children:
      stars:
        type: list
        at: [20, -1]
        rows: range(1, 4)
        columns: 0
        cell: [50, 36]
        children:
          socket: {type: picture, size: [30, 30], file: star.svg, color: "#9a93b8"}
          star: {type: picture, size: [34, 34], file: gold_star.svg, visible: star_share >= row}
