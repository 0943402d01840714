# Colours, particles, and the frame of every page.
styles:
  button: {fill: "#ffcf4a", fill_to: "#ff9f1f", shadow: "#c2620f", outline: "#ad520a"}
  quiet_button: {fill: "#4fe0d2", fill_to: "#14b3b8", shadow: "#0b7c8c", outline: "#0a7282"}
  ribbon: {fill: "#ff8a5c", fill_to: "#f2563f", shadow: "#b0321f", outline: "#a82e1c"}
  sheet: {fill: "#fffaea", fill_to: "#ffe7b8", border: "#ffffff"}
  score: {outline: "#0a5a7a"}
  card: {extends: sheet, corner: 26, border_width: 3, shadow: "#06486640", shadow_drop: 5, shadow_blur: 0}
  tool: {extends: card, corner: 22, fill_to: "#ffdf9e", shadow: "#0a6f9680", color: "#ffffff"}
  purse: {fill: "#073f5ec4", corner: 99, border: "#ffffff", border_width: 2.5}
  amount: {text_size: 25}
  fine_print: {text_size: 17, outline: "#073f5e", outline_width: 2.6}
  gauge: {extends: purse, color: "#3fb84a"}
  progress: {fill: "#8a5a2b30", corner: 99, color: "#52c95d"}
  task: {extends: left_text, text_size: 23}
  aside: {extends: small_text, align: left, text_size: 17, color: "#7a5642"}
  heading: {extends: aside, color: "#d9402a", text_size: 17}
  small_button: {extends: go_button, corner: 20, text_size: 22}
  tag: {fill: "#073f5eb8", corner: 99}
  tag_ready: {fill: "#2fa83c", corner: 99, border: "#ffffff", border_width: 2}
  tag_text: {text_size: 17}
  score_small: {extends: amount, outline: "#073f5e", outline_width: 2.5}
  experience: {fill: "#073f5e80", corner: 99, color: "#ffe14d"}
  counter: {extends: aside, align: right}
  small_print: {extends: aside, align: centre}
  dot: {fill: "#ff3b4e", corner: 99, border: "#ffffff", border_width: 2.5, text_size: 17}
  note: {extends: aside, text_size: 18}
  speech: {extends: aside, text_size: 20, color: "#5d4037"}
  tally: {extends: score_small, text_size: 19}
  badge: {fill: "#2fa83c", corner: 99, border: "#ffffff", border_width: 2, text_size: 17}
  bubble: {fill: "#fffaeaee", corner: 99, border: "#ffb31f", border_width: 3}
  prize_card: {extends: card, fill: "#fff6c8", fill_to: "#ffd766", border_width: 4}
  star_points: {extends: points, color: "#ffe14d", outline: "#a8520a"}
  remark: {extends: points, text_size: 25}
  banner: {extends: points, text_size: 38, color: "#ffe14d", outline: "#b0321f", outline_width: 5}

effects:
  party: {extends: confetti, count: 34, size: [4, 7], life: [0.7, 1.2], speed: [250, 700], drag: 3.5}
  puffs: {count: 12, size: [12, 22], life: [0.4, 0.7], speed: [50, 150], offset: 8, drag: 3}
  leaves:
    shape: confetti
    count: 16
    colors: ["#3fae35", "#8be04a", "#1f7f3a"]
    size: [5, 9]
    speed: [120, 320]
    gravity: 500
    drag: 2
  splash: {count: 14, colors: ["#ffffff", "#a8ecff"], size: [3, 6], speed: [120, 260], spread: 110, gravity: 700}
  glimmer: {extends: stars, count: 16, colors: ["#f4ff8a", "#ffffff"], size: [4, 9], life: [0.7, 1.3]}
  # The air of an island
  fireflies: {count: 3, colors: ["#eaff6a", "#fff7b0"], size: [2.5, 4], life: [2.5, 4], speed: [6, 20], area: [900, 700]}
  embers: {extends: fireflies, count: 2, colors: ["#ff8a2a", "#ffc93a"], speed: [20, 45], spread: 50}
  snow: {extends: fireflies, count: 6, colors: "#ffffff", end_size: 0.5, speed: [30, 55], direction: 190, spread: 30}
  starlight: {extends: fireflies, picture: star.svg, colors: ["#ffffff", "#ffe98a"], size: [4, 8], speed: [0, 6]}

widgets:
  without: [restart, score, result, hint]

  page:   # The frame that the others extend.
    type: dialog
    at: [270, 500]
    size: [500, 740]
    style: sheet
    children:
      heading: {type: label, at: [0, -366], size: [320, 72], style: ribbon, text: ""}
      close:
        type: button
        at: [214, -362]
        size: [68, 68]
        style: danger_button
        icon: close.svg
        escape: true
        appeal: 0.5
        do: [close: top]
