# The launcher: a card for each game.
backdrop:
  shader: dots.glsl
  uniforms: {top: "#6a4fd8", bottom: "#f08ab8", drift: 9}

styles:
  logo: {text_size: 72, outline: "#35208a", outline_width: 8}
  banner: {fill: "#5b3fce", border: "#ffd45e", border_width: 5, shadow: "#26184a70", shadow_drop: 4, shadow_blur: 14}
  card:
    corner: 34
    border: "#ffffff"
    border_width: 4
    shadow: "#2a145c55"
    shadow_drop: 8
  card_sheen: {fill: "#ffffff47", fill_to: "#00000014", corner: 30}
  card_title: {text_size: 32, outline: "#26184ab0", outline_width: 3.5}
  card_text: {extends: card_title, text_size: 19, outline_width: 2}
  card_badge: {fill: "#26184a8c", corner: 99, text_size: 21}

widgets:
  launcher:
    type: dialog
    at: [270, 480]
    dim: "#00000000"
    children:
      games:
        type: list
        at: [0, 78]
        size: [532, 804]
        scrolls: true
        rows: app().games
        cell: [540, 236]
        children:
          card:
            type: button
            size: [492, 212]
            style: card
            default: true
            fill: "'#77708c' if row.fault else row.color"
            do:
              - {if: not row.fault, request: {command: play, game: row.id}}
              - {if: row.fault, emit: {event: notice, with: {text: row.fault}}}
            children:
              sheen: {type: panel, size: [484, 204], style: card_sheen}
              first:
                type: preview
                at: [-140, -8]
                size: [118, 118]
                visible: count(row.cover) > 0
                prefab: row.cover[0]
                sway: {by: [0, 4], seconds: 3.1}
              second:
                extends: first
                at: [-190, 52]
                size: [58, 58]
                visible: count(row.cover) > 1
                prefab: row.cover[1]
                sway: {seconds: 2.3}
              third:
                extends: first
                at: [-84, 62]
                size: [50, 50]
                visible: count(row.cover) > 2
                prefab: row.cover[2]
                sway: {seconds: 1.9}
              no_cover:
                type: picture
                at: [-140, 0]
                size: [110, 110]
                visible: not row.cover and not row.fault
                file: play.svg
              broken: {extends: no_cover, visible: row.fault, file: warning.svg}
              title: {type: label, at: [96, -58], size: [264, 44], style: card_title, visible: not row.logo, text: "{row.title}"}
              logo: {type: picture, at: [96, -46], size: [208, 104], given: row.logo}
              blurb: {type: label, at: [96, 19], size: [258, 30], style: card_text, text: "{row.blurb}"}
              fault: {extends: blurb, at: [96, 28], size: [264, 120], text: "{row.fault}"}
              best:
                type: label
                at: [59, 68]
                size: [190, 42]
                style: card_badge
                visible: not row.fault and not row.levels and row.best_scores
                text: "Best {row.best_scores[0]:,}"
              unplayed:
                extends: best
                visible: not row.fault and not row.levels and not row.best_scores
                text: "{'Score ' + text(row.score) if row.score else 'Tap to play'}"
              progress:
                extends: best
                visible: row.levels
                text: "{count(row.stars)} of {count(row.levels)} levels"
              go:
                type: picture
                at: [200, 68]
                size: [44, 44]
                visible: not row.fault
                file: play.svg
      banner: {type: panel, at: [0, -1324], size: [6000, 2000], style: banner}   # The cards slide under it.
      floor: {extends: banner, at: [0, 1480]}   # And under this, on a screen that is taller than the canvas.
      logo: {type: label, at: [0, -404], style: logo, text: Popdrop, sway: {by: [0, 3], seconds: 3}}
      settings:
        type: button
        at: [212, -404]
        size: [70, 70]
        style: button
        icon: settings.svg
        do: [open: settings]
      quit:
        extends: settings
        at: [-212, -404]
        style: danger_button
        visible: app().can_quit
        icon: power.svg
        do: [request: quit]

  # An export's icon: the middle 540 x 540. A phone may cut it down to a circle of 432.
  icon:
    type: dialog
    at: [270, 480]
    children:
      ground: {type: panel, size: [600, 600], fill: app().game.color}
      sheen: {type: panel, size: [600, 600], style: card_sheen}
      piece: {type: preview, size: [330, 330], visible: app().game.cover, prefab: "app().game.cover[0]"}
      logo: {type: picture, size: [400, 200], visible: not app().game.cover, given: app().game.logo}
      play: {type: picture, size: [260, 260], visible: not (app().game.cover or app().game.logo), file: play.svg}
