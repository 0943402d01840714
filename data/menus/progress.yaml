# The level picker, the ten best scores and the best run. They read the profile variables
# `level_stars`, `best_scores` and `best_runs`, which base/levels and base/game keep.
variables:
  pace: 1   # of the run that is being watched

formulas:
  has_film: app().game.best and app().game.best[0].score == app().filmed
  date_of(day): >
    [day[8 + (day[8] == '0'):] + ' ' + month + ' ' + day[:4] for number, month in
    enumerate(['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'])
    if count(day) == 10 and day[5:7] == text(101 + number)[1:]]

rules:
  start_film: {when: film_started, do: [set: {pace: 1}, open: cinema]}
  end_film: {when: film_ended, do: [close: cinema]}

widgets:
  levels:
    extends: page
    size: [480, 700]
    children:
      heading: {text: Levels}
      scores:
        type: button
        at: [176, 284]
        size: [72, 72]
        style: quiet_button
        icon: trophy.svg
        do: [open: scores]
      grid:
        type: list
        at: [0, -32]
        size: [456, 520]
        scrolls: true
        columns: 4
        cell: [108, 112]
        rows: app().game.levels
        focus: app().game.level - 1
        children:
          locked:
            type: panel
            size: [92, 92]
            style: well
            children:
              lock: {type: picture, size: [40, 40], file: lock.svg, style: small_text}
          level:
            type: button
            size: [94, 94]
            style: button
            default: true
            visible: >   # over the lock, once it or the level before it has been won
              index in [0, app().game.level - 1]
              or any(name in app().game.stars for name in app().game.levels[index - 1:index + 1])
            do: [request: {command: play, level: index + 1}]
            children:
              number: {type: label, at: [0, -14], style: level_number, text: "{index + 1}"}
              stars:
                type: list
                at: [0, 24]
                rows: "[get(app().game.stars, row, 0) > n for n in range(0, 3)]"
                columns: 0
                cell: [25, 25]
                children:
                  star:
                    type: picture
                    size: [26, 26]
                    file: star.svg
                    color: "'#ffffff' if row else '#00000040'"

  scores:
    extends: page
    size: [490, 760]
    children:
      heading: {at: [0, -376], text: Best scores}
      mode:
        type: label
        at: [0, -314]
        style: small_text
        text: "{[mode.title for mode in app().game.modes if mode.name == app().game.mode]}"
      back: {at: [0, 314], shift: "[-136 if has_film else 0, 0]", size: [170, 72]}
      watch:
        type: button
        at: [92, 314]
        size: [256, 72]
        style: go_button
        visible: has_film
        icon: play.svg
        text: Watch best
        do: [request: watch]
      none:
        type: label
        at: [0, 50]
        style: text
        visible: not app().game.best
        text: Finish a game to set a score.
        children:
          cup: {type: picture, at: [0, -130], size: [170, 170], file: trophy.svg, color: "#ffc01f"}
      table:
        type: list
        at: [0, -32]
        size: [460, 524]
        scrolls: true
        rows: app().game.best[:10]
        cell: [460, 52]
        children:
          line:
            type: panel
            size: [432, 46]
            style: well
            children:
              rank: {type: label, at: [-190, 0], size: [38, 38], style: bullet, text: "{index + 1}"}
              day: {type: label, at: [-92, 0], size: [132, 26], style: small_text, align: left, text: "{date_of(row.day)}"}
              boosted: {type: picture, at: [-4, 0], size: [28, 28], style: small_text, visible: row.boosted, file: bolt.svg}
              points: {type: label, at: [110, 0], size: [180, 40], style: right_text, text: "{row.score:,}"}
      key:
        type: row
        at: [0, 252]
        gap: 4
        visible: any(run.boosted for run in app().game.best)
        children:
          bolt: {type: picture, size: [22, 22], style: small_text, file: bolt.svg}
          words: {type: label, size: [170, 26], style: small_text, align: left, text: with a booster}

  cinema:   # The application shows the best run behind it.
    type: dialog
    at: [270, 480]
    dim: "#00000000"
    children:
      bar: {type: panel, at: [0, 426], size: [520, 92], style: sheet}
      stop: {type: button, at: [-194, 423], size: [80, 66], style: danger_button, icon: close.svg, escape: true, do: [close: cinema]}
      words: {type: label, at: [-20, 426], size: [240, 40], style: text, text: Your best run}
      faster:
        type: button
        at: [176, 423]
        size: [116, 66]
        style: button
        default: true
        text: "x{pace}"
        do: [set: {pace: 2 * pace if pace < 8 else 1}]
