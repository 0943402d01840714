# The styles that games and menus share. A game changes any of them by name, for its menus too.
extends: audio/interface

styles:
  button:
    fill: "#ffc94d"
    fill_to: "#ffa62b"
    corner: 24
    border: "#ffffff"
    border_width: 3
    shadow: "#c9701a"
    shadow_drop: 6
    text_size: 30
    outline: "#b85f10"
    outline_width: 2.5
  go_button:
    extends: button
    fill: "#7fe05a"
    fill_to: "#43b943"
    shadow: "#2a8236"
    outline: "#227a30"
  quiet_button:
    extends: button
    fill: "#8fb8ff"
    fill_to: "#6690f0"
    shadow: "#4160b8"
    outline: "#3a58b0"
    text_size: 26
  danger_button:
    extends: button
    fill: "#ff8585"
    fill_to: "#f0505e"
    shadow: "#ad2c42"
    outline: "#a82840"
    text_size: 26
  sheet:
    fill: "#fffdf6"
    fill_to: "#ffefd2"
    corner: 40
    border: "#ffffff"
    border_width: 5
    shadow: "#1a123c59"
    shadow_drop: 12
    shadow_blur: 30
  ribbon:
    fill: "#ff7f96"
    fill_to: "#f2557a"
    corner: 36
    border: "#ffffff"
    border_width: 4
    shadow: "#b8345c"
    shadow_drop: 5
    text_size: 36
    outline: "#b02c55"
    outline_width: 3
  well: {fill: "#8a5a2b1f", corner: 22}
  text: {color: "#5d4037", text_size: 24}
  left_text: {extends: text, align: left}
  right_text: {extends: text, align: right, text_size: 28}
  bullet: {extends: button, corner: 99, border_width: 0, shadow: "#00000000", text_size: 26}
  level_number: {extends: button, fill: "#00000000", without: [fill_to, border, shadow], text_size: 34}
  small_text: {color: "#8d6a55", text_size: 20}
  figure: {color: "#5d4037", text_size: 64}
  glass: {fill: "#ffffff80", fill_to: "#ffffff4d", corner: 99, border: "#ffffff", border_width: 3}
  score: {text_size: 58, outline: "#2f5f9e", outline_width: 5.5}
  caption: {extends: score, text_size: 20, outline_width: 3}
  points: {extends: score, text_size: 30, outline_width: 4}
  alarm: {fill: "#ff2d4f", corner: 99, border: "#ffffff", border_width: 4, text_size: 46}

effects:
  confetti:
    shape: confetti
    count: 130
    colors: ["#ff5d7a", "#ffd23f", "#5ddb6f", "#4db8ff", "#c77dff", "#ffffff"]
    size: [7, 11]
    end_size: 1
    life: [1.8, 2.8]
    speed: [400, 1500]
    spread: 130
    gravity: 520
    drag: 2.6
  celebration: {extends: confetti, front: true}
  shockwave: {shape: ring, count: 1, size: 16, end_size: 3.6, life: 0.32, speed: 0}
  stars:
    picture: star.svg
    count: 9
    colors: ["#ffffff", "#fff2a0"]
    size: [8, 14]
    life: [0.45, 0.8]
    speed: [170, 330]
    offset: 16
    drag: 4

rules:
  click:
    when: pressed
    do: [sound: click]
