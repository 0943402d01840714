# For an endless game: a letter on the result screen. The game sets the thresholds.
extends: base/game

tables:
  ratings:
    columns: {least: number, color: text}
    rows:
      C: {least: 0, color: "#8fa6c4"}
      B: {least: 1000, color: "#4db8ff"}
      A: {least: 2000, color: "#52c95d"}
      S: {least: 4000, color: "#ffb81f"}

variables:
  rating: C

styles:
  medal:
    corner: 99
    border: "#ffffff"
    border_width: 7
    shadow: "#5d403740"
    shadow_drop: 6
    text_size: 104
    outline: "#00000030"
    outline_width: 5

rules:
  rate:
    when: [won, lost]
    each: ratings
    if: score >= it.least
    do: [set: {rating: it.name}]

widgets:
  result:
    children:
      rating:
        type: label
        at: [0, -112]
        size: [160, 160]
        style: medal
        fill: row(ratings, rating).color
        text: "{rating}"
        delay: 0.35
        sway: {grow: 0.025}
