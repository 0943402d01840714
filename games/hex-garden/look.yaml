# A cottage lawn, the raised bed, panels of wood and leaf, and the chart of what grows into what.
backdrop: {shader: cottage.glsl, still: true}

entities:
  bed:
    picture: {file: bed.svg, width: 580, offset: [0, 210]}
    tiles: {files: [soil_1.svg, soil_2.svg, soil_3.svg], width: 1.2}
    drag: {target_color: "#fff3c480", group_color: "#c6ff6ba6", bubble: "#fffdf0"}
  stump: {picture: {file: stump.svg, width: 180, offset: [0, 30]}}

effects:
  crumbs: {count: 9, colors: ["#5d3a24", "#d0a070"], size: [2.5, 5], speed: [110, 230], spread: 150, gravity: 800}
  petals: {picture: petal.svg, size: [8, 13], life: [0.6, 1], speed: [170, 340], offset: 20, gravity: 220, drag: 3}
  blossom_rain:
    {extends: petals, count: 60, colors: ["#ff9cc6", "#ffe3ee"], area: [540, 200], life: [1.6, 2.6], gravity: 620}

styles:
  button: {fill: "#e9a95c", fill_to: "#c97c38", border: "#fff3d4", shadow: "#7d4720", outline: "#6b3a18"}
  go_button: {fill: "#8fd94f", fill_to: "#43a83f", shadow: "#226b30", outline: "#1c5230"}
  quiet_button: {fill: "#94b4fa", fill_to: "#6a7fe0", shadow: "#3f4ba3", outline: "#343f94"}
  danger_button: {fill: "#f7806e", fill_to: "#dc414d", shadow: "#922536", outline: "#84202f"}
  sheet: {fill: "#fffdf0", fill_to: "#e9f5cc", border: "#cf9050", border_width: 9}
  ribbon: {fill: "#ff9cc2", fill_to: "#e85b96", shadow: "#a52f66", outline: "#962659"}
  well: {fill: "#43a83f26"}
  text: {color: "#2c4a2a"}
  small_text: {color: "#4d6a3e"}
  figure: {color: "#27773a"}
  score: {outline: "#1c5230"}
  points: {text_size: 36, outline: "#35211c", outline_width: 5}
  cheer: {extends: score, text_size: 54, outline: "#b92f70", outline_width: 7}
  advice: {fill: "#1c5230", corner: 24, border: "#fff3d4", border_width: 3, text_size: 22}
  packet: {extends: button, fill: "#fffdf0", fill_to: "#f5e2b0", border: "#7d4720", corner: 18}
  badge: {fill: "#27773a", corner: 99, border: "#fff3d4", border_width: 3}
  shelf: {fill: "#fffdf0", fill_to: "#f5e2b0", corner: 26, border: "#7d4720", border_width: 3, shadow: "#1c523066"}
  target: {fill: "#1c5230d9", border: "#fff3d4"}
  grown: {fill: "#d6f29a", fill_to: "#a3dc6a", corner: 20}

widgets:
  score: {at: [282, 52], size: [210, 64]}
  lesson: {at: [270, 892]}
  room:
    before: hint
    type: panel
    at: [92, 780]
    size: [120, 108]
    style: shelf
    children:
      caption: {type: label, at: [0, -32], style: small_text, text: Plots left}
      plots:
        type: label
        at: [0, 12]
        style: figure
        color: "'#d92f45' if count(free_cells()) <= 3 else '#27773a'"
        text: "{count(free_cells())}"
  swap:
    before: hint
    type: button
    at: [442, 780]
    size: [104, 108]
    style: packet
    do: [swap: stump, {if: steps_back, add: {steps_back: 1}}]
    children:
      caption: {type: label, at: [0, -32], style: small_text, text: Next}
      coming: {type: preview, at: [0, 15], radius: 28, prefab: stump.supply.next}
      badge: {type: panel, at: [-54, 14], size: [38, 38], style: badge}
      arrows: {type: picture, at: [-54, 14], size: [24, 24], file: swap.svg}
  chart:
    before: hint
    visible: not lesson
    type: list
    at: [270, 904]
    size: [516, 76]
    style: shelf
    rows: tiers('plant')
    columns: 0
    cell: [62.5, 76]
    children:
      grown: {type: panel, size: [59, 60], style: grown, visible: index < finest}
      plant: {type: preview, prefab: row, radius: 23}
  hint:
    visible: score == 0 and count(best_scores) == 0 and count(free_cells()) > 16
    children:
      hand: {at: [14, 150], sway: {by: [0, 110], seconds: 2.2}, visible: count(tagged('plant')) == 0}
      advice: {at: [34, -372], size: [420, 48], style: advice, text: Plant three seeds so that they touch}
  result:
    children:
      heading: {text: "{'In full bloom!' if finest == 8 else 'The bed is full'}"}
      rating: {at: [88, -112]}
      prize: {type: preview, at: [-92, -122], radius: 62, prefab: "tiers('plant')[finest - 1]"}
      prize_name: {type: label, at: [-92, -38], style: small_text, text: Finest plant}
