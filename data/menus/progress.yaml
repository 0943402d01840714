# The level picker and the ten best scores. They read the profile variables `level_stars` and
# `best_scores`, which base/levels and base/game keep.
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
    children:
      heading: {text: Best scores}
      none:
        type: label
        at: [0, 50]
        style: text
        visible: not app().game.best_scores
        text: Finish a game to set a score.
        children:
          cup: {type: picture, at: [0, -130], size: [170, 170], file: trophy.svg, color: "#ffc01f"}
      table:
        type: list
        at: [0, -32]
        size: [430, 524]
        scrolls: true
        rows: app().game.best_scores[:10]
        cell: [430, 52]
        children:
          line:
            type: panel
            size: [380, 46]
            style: well
            children:
              rank: {type: label, at: [-164, 0], size: [38, 38], style: bullet, text: "{index + 1}"}
              points: {type: label, at: [20, 0], size: [290, 40], style: right_text, text: "{row:,}"}
