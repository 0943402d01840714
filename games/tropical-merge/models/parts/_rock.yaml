models:
  _rock:
    - {sides: 7, smooth: false, turn: [14, 20, 10], color: "#6c7a96", color_to: "#b4c0d4"}
