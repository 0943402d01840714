# For an endless game: something to aim for during play. It shows the best score, or a friend's,
# and how far it is to the next grade.
format: 2
extends: base/rated

variables:
  rival: 0   # the score in a friend's code

formulas:
  grade_now: "[grade for grade in ratings if score >= grade.least][-1:]"
  grade_ahead: "[grade for grade in ratings if score < grade.least][:1]"
  to_beat: rival or max([0] + best_scores)

styles:
  target: {fill: "#1a123c99", corner: 99, border: "#ffffff80", border_width: 2}
  target_text: {text_size: 19}
  target_bar: {fill: "#ffffff40", corner: 99}
  grade: {corner: 99, border: "#ffffff", border_width: 2, text_size: 20, outline: "#00000059", outline_width: 2}

widgets:
  target:
    before: hint
    type: row
    at: [282, 110]
    size: [0, 36]
    gap: 0
    style: target
    visible: outcome == 'playing'
    children:
      best:
        type: label
        size: [140, 26]
        style: target_text
        visible: to_beat and score <= to_beat
        text: "{'Beat' if rival else 'Best'} {to_beat:,}"
      beaten: {extends: best, visible: 0 < to_beat < score, color: "#ffe14d", text: "{'Beaten!' if rival else 'New best!'}"}
      next:
        type: list
        size: [136, 36]
        visible: grade_ahead or not to_beat
        rows: grade_ahead or grade_now
        children:
          least: {type: label, at: [14, -6], size: [96, 22], style: target_text, text: "at {row.least:,}"}
          way:
            type: bar
            at: [14, 10]
            size: [80, 6]
            style: target_bar
            color: row.color
            value: score - sum(grade.least for grade in grade_now)
            max: row.least - sum(grade.least for grade in grade_now)
          letter: {type: label, at: [-50, 0], size: [30, 30], style: grade, fill: row.color, text: "{row.name}"}
  result:
    children:
      next_grade:
        type: list
        at: [0, 110]
        rows: grade_ahead
        children:
          words: {type: label, size: [380, 26], style: small_text, text: "Grade {row.name} takes {row.least:,} points"}
