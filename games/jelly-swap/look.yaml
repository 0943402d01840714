# The card and the help, the land of sweets, the effects, and the bars above and below the board.
about:
  blurb: Match and splat through three worlds
  logo: title.svg
  color: "#f2559f"
  cover: [red, yellow, blue_row]
  order: 10
  help:
    - {text: "Swap neighbours to line up three. Meet the goals before your moves run out.", show: [red, red, red]}
    - {text: "Four in a line make a striped jelly, an L or a T a wrapped one, and five a prism.", show: [blue_row, green_wrapped, prism]}
    - {text: Swap a prism to clear a colour. Swap two specials for a far bigger blast., show: [prism, yellow_column]}
    - {text: "Matches wipe stains under them, break wafers next to them, and open cages.", show: [stain, wafer, cage]}
    - {text: Fudge spreads if left alone. Nothing breaks rock sugar., show: [fudge, rock]}
    - {text: Bring cherries down to the plates., show: cherry}
    - {text: "Each spare move pays 400, which counts toward your stars.", show: yellow}
    - {text: "The bolt holds your boosters. They cost no move. Stars open chests of them.", show: [hammer_token, shuffle_token, prism]}

backdrop:
  shader: sweetland.glsl
  still: true
  uniforms: {zenith: "#5cc4ff", horizon: "#ffe0f0", far_hills: "#ff9ccb", near_hills: "#6fdcae", light: "#ffffff", night: 0}

variables:
  caption: Free Play   # the name that a level shows
  has_swapped: {start: false, scope: profile}

entities:
  board:
    tiles: {colors: ["#453f8f", "#3a347f"], frame: "#261d5c", margin: 7, corner: 0.18, width: 0.96}

effects:
  splat: {count: 9, size: [3.5, 8], life: [0.35, 0.6], speed: [130, 340], offset: 10, gravity: 1000}
  squish: {count: 1, size: 25, life: 0.16, speed: 0}
  crumbs: {shape: confetti, count: 12, size: [5, 10], life: [0.4, 0.75], speed: [120, 340], area: [36, 36], gravity: 1100}
  fizz: {shape: ring, count: 7, colors: ["#c9fff5", "#ffffff"], size: [3, 7], end_size: 1.6, life: [0.4, 0.7], speed: [30, 110], area: [44, 44], gravity: -220}
  twinkle: {picture: spark.svg, count: 1, size: [5, 9], life: 0.6, speed: 12, area: [46, 46]}
  glints: {picture: spark.svg, count: 10, size: [8, 16], life: [0.35, 0.6], speed: [120, 300], offset: 14, drag: 5}
  tracer: {picture: spark.svg, count: 1, size: [9, 14], life: [0.3, 0.45], speed: 10}
  # A beam is a dense streak of faint drops, with a spray of the jelly's colour along it.
  row_beam: {count: 150, colors: "#fffbe047", size: [3, 24], life: [0.25, 0.4], speed: 700, drag: 3, direction: 90, spread: 0, area: [700, 0]}
  row_core: {extends: row_beam, colors: "#ffffff", size: 7, life: 0.36}
  row_spray: {count: 36, size: [3, 8], life: [0.3, 0.55], speed: [60, 240], drag: 3, area: [520, 16]}
  column_beam: {extends: row_beam, direction: 180, area: [0, 620]}
  column_core: {extends: column_beam, colors: "#ffffff", size: 7, life: 0.36}
  column_spray: {extends: row_spray, area: [16, 520]}
  blast: {count: 30, size: [7, 18], life: [0.3, 0.55], speed: [200, 640], drag: 5}
  spectrum: {extends: blast, count: 60, size: [5, 12], colors: ["#ff3b5c", "#ff9022", "#ffdf29", "#4fd838", "#2aa5ff", "#b558ff"]}

rules:
  announce_level:
    when: started
    if: has_swapped
    do: [float: {text: "{caption}", at: [270, 500], style: cheer, seconds: 1.5, alone: true}]
  learn:
    when: swapped
    do: [set: {has_swapped: true}]
  show_match:
    when: lined
    do:
      - float: {text: "{20 * min(event.chain, 5) * count(event.pieces)}", at: event.at, style: points, seconds: 0.7}
      - rumble: {seconds: 0.05, strength: 0.4}
      - {if: count(event.pieces) > 3, burst: {effect: glints, at: event.at}}
  show_pop:
    when: popped
    do:
      - if: event.piece.piece.fixed
        do: [burst: {effect: crumbs, at: event.at, color: event.color}]
        else:
          - burst: {effect: squish, at: event.at, color: event.color}
          - burst: {effect: splat, at: event.at, color: event.color}
          - burst: {effect: shockwave, at: event.at, scale: 0.65}
  show_blast:
    when: popped
    about: special
    let: {reach: special.data, apart: board.grid.spacing * board.grid.scale}
    do:
      - each: range(0, reach.rows)
        let: {y: event.at.y + (it - (reach.rows - 1) / 2) * apart}
        do:
          - burst: {effect: row_beam, at: [190, y]}
          - burst: {effect: row_core, at: [190, y]}
          - burst: {effect: row_spray, at: [board.x, y], color: event.color}
      - each: range(0, reach.columns)
        let: {x: event.at.x + (it - (reach.columns - 1) / 2) * apart}
        do:
          - burst: {effect: column_beam, at: [x, 440]}
          - burst: {effect: column_core, at: [x, 440]}
          - burst: {effect: column_spray, at: [x, board.y], color: event.color}
      - if: reach.square
        let: {size: "min(reach.square, 9) / 3"}
        do:
          - burst: {effect: blast, at: event.at, color: event.color, scale: size}
          - burst: {effect: shockwave, at: event.at, color: event.color, scale: 2.2 * size}
          - burst: {effect: shockwave, at: event.at, scale: 1.6 * size}
      - burst: {effect: glints, at: event.at}
      - shake: min(12, 2 + reach.rows + reach.columns + reach.square)
      - rumble: {seconds: 0.15, strength: 0.9}
  show_prism:
    when: popped
    about: prism
    let: {prey: "prism.data.prey or max(colours, key=count(tagged(it)))"}
    do:
      - burst: {effect: spectrum, at: event.at, scale: 1.3}
      - burst: {effect: shockwave, at: event.at, scale: 4}
      - each: "[event.at + (p.at - event.at) * n / 9 for p in tagged('jelly') if p.piece.kind == prey for n in range(2, 10)]"
        do: [burst: {effect: tracer, at: it}]
  show_cleared:
    when: cleared
    do:
      - {if: "event.what in ['stain', 'thick_stain']", burst: {effect: fizz, at: event.at}}
      - {if: event.what == 'cage', burst: {effect: crumbs, at: event.at, color: "#f5bd3d"}}
      - if: event.what == 'cherry'
        do: [burst: {effect: stars, at: event.at}, float: {text: "500", at: event.at, style: points}]
  praise:
    when: turn_ended
    if: event.chain >= 3
    do:
      - float:
          text: "{['Juicy!', 'Wobbly!', 'Scrumptious!', 'Jellicious!'][min(event.chain, 6) - 3]}"
          style: cheer
          seconds: 1.1
          alone: true
  call_out_shuffle:
    when: shuffled
    do: [float: {text: No moves. Shuffle!, style: cheer, seconds: 1.6, alone: true}]
  call_out_last_moves:
    when: turn_ended
    if: moves == 5
    do: [float: {text: 5 moves left!, at: [270, 260], style: warning, seconds: 1.4}]
  show_bonus:
    when: won
    do:
      - float: {text: Sweet success!, at: [270, 440], style: cheer, seconds: 1.3, alone: true}
      - {if: moves > 0, float: {text: "Spare moves +{400 * moves:,}", at: [270, 510], style: warning, seconds: 1.3}}
      - each: pieces_on()[::5][:moves]
        do: [burst: {effect: stars, at: it.at}]

styles:
  button: {fill: "#ff9ed0", fill_to: "#f2559f", shadow: "#b02a73", outline: "#9c1f63", corner: 28}
  go_button: {fill: "#9cf060", fill_to: "#3cbf3c", shadow: "#1f8230", outline: "#177028"}
  quiet_button: {fill: "#c79cff", fill_to: "#9557f0", shadow: "#5d2bb0", outline: "#4f1f9e"}
  danger_button: {fill: "#ff8a80", fill_to: "#f0384f", shadow: "#a81c36", outline: "#941530"}
  ribbon: {fill: "#b877ff", fill_to: "#8438e8", shadow: "#521aa3", outline: "#4a1670"}
  sheet: {fill: "#fffdfa", fill_to: "#ffe2f1", border: "#ff9ed0", border_width: 8, corner: 44}
  well: {fill: "#8438e81f"}
  text: {color: "#4a1670"}
  small_text: {color: "#7d4499"}
  figure: {color: "#e0368a"}
  score: {outline: "#4a1670"}
  cheer: {extends: score, color: "#fff27a", text_size: 52, outline_width: 8}
  warning: {extends: score, text_size: 36, outline_width: 6}
  card: {extends: sheet, corner: 30, border_width: 5, shadow: "#4a167059", shadow_drop: 6, shadow_blur: 6}
  tab: {extends: ribbon, corner: 16, border_width: 3, shadow_drop: 3, text_size: 18, outline_width: 2}
  moves: {extends: ribbon, corner: 40, border_width: 5, text_size: 64, outline_width: 5}
  amount: {extends: text, text_size: 28}
  total: {extends: figure, text_size: 28}
  meter: {fill: "#4a167033", color: "#ffb81f", corner: 99}
  plaque: {extends: [text, card], text_size: 23}
  advice: {extends: plaque, text_size: 24}
  mark: {corner: 14, border: "#fff27a", border_width: 3}
  lesson: {extends: card, corner: 24, border_width: 4}
  lesson_title: {text_size: 22}
  lesson_text: {text_size: 19}

widgets:
  without: restart
  pause: {anchor: bottom_left, at: [20, -22], size: [84, 76]}
  card:
    before: score
    type: panel
    at: [344, 107]
    size: [364, 146]
    style: card
    children:
      tab: {type: label, at: [0, -74], size: [104, 32], style: tab, text: Goals}
      goals:
        type: list
        at: [0, -20]
        rows: items(goals)
        columns: 0
        cell: [112, 60]
        children:
          icon: {type: preview, at: [-25, 0], size: [52, 52], prefab: "row[0]"}
          left: {type: label, at: [28, 2], size: [52, 40], style: amount, visible: "row[1] > 0", text: "{row[1]}"}
          done: {type: picture, at: [27, 0], size: [42, 42], file: check.svg, color: "#2fb83c", visible: "row[1] == 0"}
      target: {type: label, at: [0, -20], style: amount, visible: target > 0 and not goals, text: "Score {target:,}"}
      meter:   # Each star has a third of it.
        type: bar
        at: [42, 40]
        size: [216, 18]
        style: meter
        max: 3
        value: "sum(clamp((score - low) / (high - low), 0, 1) for low, high in zip([0] + star_scores, star_scores))"
      stars:
        type: list
        at: [76, 38]
        rows: star_scores
        columns: 0
        cell: [72, 40]
        children:
          socket: {type: picture, size: [36, 36], file: star.svg, color: "#b79ad1"}
          star: {type: picture, size: [38, 38], file: gold_star.svg, visible: score >= row}
  score: {at: [224, 147], size: [94, 40], style: total}
  moves:
    after: score
    type: label
    at: [82, 107]
    size: [136, 146]
    style: moves
    color: "'#ffd23f' if moves <= 5 else '#ffffff'"
    text: "{moves}"
    children:
      tab: {type: label, at: [0, -74], size: [96, 32], style: tab, fill: "#f2559f", text: Moves}
  plaque:
    after: moves
    type: label
    at: [228, 904]
    size: [228, 66]
    style: plaque
    text: "{caption}"
    children:
      tab: {type: label, at: [0, -37], size: [112, 30], style: tab, text: "Level {level.number}"}
  hint:   # It points at the swap that the first level's map sets up.
    before: result
    at: [312, 562]
    visible: not has_swapped and level.name == 'first_wobble' and outcome == 'playing'
    children:
      hand: {size: [84, 84], sway: {by: [32, 0], seconds: 1.6}}
      advice: {at: [-42, 238], size: [440, 60], style: advice, text: Swap two jellies to line up three}
  result:
    children:
      stars: {children: {socket: {color: "#8438e833"}}}
      spare:
        type: label
        at: [0, -34]
        style: small_text
        visible: outcome == 'won' and moves > 0
        text: "Spare moves: {moves} x 400"
      cause: {extends: spare, visible: outcome == 'lost', text: Out of moves}
