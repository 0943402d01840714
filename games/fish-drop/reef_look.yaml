# How the reef looks: its water and coral, and the arrow, bubbles and sign that show the current.
prefabs:
  current_token: {extends: token, sphere: {color: "#14b8b0", face: current.svg}}

modes:
  reef:
    backdrop:
      shader: reef.glsl
      uniforms: {shallow: "#46e0cf", deep: "#0a5f8c", without: [rise]}
    entities:
      seabed: {picture: {file: reef.svg, width: 1080, offset: [0, -152]}}
      arrow: {at: [270, 470], picture: {file: arrow.svg, width: 250}}
    effects:
      stream_right:
        picture: bubble.svg
        count: 4
        size: [3.5, 10]
        end_size: 0.8
        life: [0.75, 0.95]
        speed: [300, 400]
        direction: 90
        spread: 4
        area: [70, 16]
        gravity: -50
      stream_left: {extends: stream_right, direction: 270}
      ink: {count: 5, colors: ["#2a1452d9", "#4a2480c0"], size: [11, 20], end_size: 1.9, life: [0.7, 1.2], speed: [90, 260], direction: 180, spread: 110, drag: 4}
      sand: {count: 12, colors: ["#ffe9b0", "#fff"], size: [3, 6], speed: [120, 280], spread: 170, gravity: 400, drag: 3}
      scales: {shape: confetti, count: 14, colors: ["#ff7f17", "#fff"], size: [5, 9], life: [0.5, 0.9], speed: [120, 320], gravity: 200, drag: 4}
      spines: {count: 20, colors: ["#ffe873", "#fff"], size: [4, 7], life: [0.3, 0.5], speed: [500, 700], offset: 130, drag: 5}
    styles:
      startle: {extends: points, color: "#ffe14d", text_size: 56, outline: "#0a2a66", outline_width: 6}
      tide: {fill: "#075a73d9", corner: 99, border: "#a8fff0", border_width: 2.5}
      tide_alert: {extends: tide, fill: "#e8552f", border: "#fff3c9"}
      tide_text: {text_size: 22}
    rules:
      stream:   # Three lanes, from the side that the current comes from
        when: rang
        if: event.entity == ripple and surge and lively
        let: {lane: round(tide_age * 10) % 3}
        do:
          - let: {source: "[jar.x - flow * 170, jar.y + 60 + 115 * lane]"}
          - if: flow > 0
            do: [burst: {effect: stream_right, at: source}]
            else: [burst: {effect: stream_left, at: source}]
      warn_of_turn:
        when: rang
        if: event.entity == ripple and outcome == 'playing' and round(turn_in * 10) in [10, 20, 30]
        do: [sound: {name: buoy, pitch: "[1.5, 1.26, 1][round(turn_in) - 1]"}]
      show_turn:
        when: rang
        after: turn_tide
        if: event.entity == tide and outcome == 'playing'
        do:
          - tween: {target: arrow, angle: 90 - 90 * flow, seconds: 0.6, ease: overshoot}
          - sound: {name: wash, at: "[270 - 200 * flow, 500]"}
    widgets:
      current:
        before: hint
        type: panel
        at: [282, 162]
        size: [210, 42]
        style: tide
        visible: outcome == 'playing' and not turning
        children:
          words: {type: label, at: [-20, 0], size: [134, 30], style: tide_text, text: "{'Water flow' if lively else 'Still water'}"}
          right: {type: picture, at: [72, 0], size: [32, 32], file: current.svg, visible: flow > 0}
          left: {extends: right, file: current_left.svg, visible: flow < 0}
      turn:
        extends: current
        before: hint
        style: tide_alert
        visible: outcome == 'playing' and turning
        sway: {grow: 0.05, seconds: 1}
        children:
          words: {text: "Turns in {ceil(turn_in)}"}
          right: {visible: flow < 0}
          left: {visible: flow > 0}
