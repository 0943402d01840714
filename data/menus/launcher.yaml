# The launcher: a card for each game.
backdrop:
  shader: dots.glsl
  uniforms: {top: "#6a4fd8", bottom: "#f08ab8", drift: 9}

formulas:
  # What a tap on a card continues: the mode that was played last, or else the plain game
  mode_going(card): "[mode.name for mode in card.modes if mode.going and mode.name == card.last_mode]"
  is_going(card): card.going or mode_going(card)

styles:
  logo: {text_size: 62, outline: "#35208a", outline_width: 8}
  banner: {fill: "#5b3fce", border: "#ffd45e", border_width: 5, shadow: "#26184a70", shadow_drop: 4, shadow_blur: 14}
  card:
    corner: 28
    border: "#ffffff"
    border_width: 4
    shadow: "#2a145c55"
    shadow_drop: 8
  card_sheen: {fill: "#ffffff47", fill_to: "#00000014", corner: 24}
  card_title: {text_size: 32, outline: "#26184ab0", outline_width: 3.5}
  card_text: {extends: card_title, text_size: 18, outline_width: 2}
  card_badge: {fill: "#26184a8c", corner: 99, text_size: 19}
  card_going: {extends: go_button, corner: 99, border_width: 2, shadow_drop: 3, text_size: 20, outline_width: 2}

widgets:
  launcher:
    type: dialog
    at: [270, 480]
    dim: "#00000000"
    children:
      games:
        type: list
        at: [0, 56]
        size: [532, 848]
        scrolls: true
        rows: app().games
        columns: 2
        cell: [258, 266]
        children:
          card:
            type: button
            size: [244, 248]
            style: card
            default: true
            fill: "'#77708c' if row.fault else row.color"
            do:
              - {if: not row.fault, request: {command: play, game: row.id, mode: "(mode_going(row) + [''])[0]"}}
              - {if: row.fault, emit: {event: notice, with: {text: row.fault}}}
            children:
              sheen: {type: panel, size: [236, 240], style: card_sheen}
              first:
                type: preview
                at: [0, 16]
                size: [80, 80]
                visible: count(row.cover) > 0
                prefab: row.cover[0]
                sway: {by: [0, 3], seconds: 3.1}
              second:
                extends: first
                at: [-80, 30]
                size: [46, 46]
                visible: count(row.cover) > 1
                prefab: row.cover[1]
                sway: {seconds: 2.3}
              third:
                extends: second
                at: [80, 30]
                visible: count(row.cover) > 2
                prefab: row.cover[2]
                sway: {seconds: 1.9}
              no_cover:
                type: picture
                at: [0, 20]
                size: [76, 76]
                visible: not row.cover and not row.fault
                file: play.svg
              broken: {extends: no_cover, at: [0, -22], size: [52, 52], visible: row.fault, file: warning.svg}
              title: {type: label, at: [0, -80], size: [216, 68], style: card_title, visible: not row.logo, text: "{row.title}"}
              logo: {type: picture, at: [0, -72], size: [184, 92], given: row.logo}
              fault: {type: label, at: [0, 62], size: [220, 104], style: card_text, text: "{row.fault}"}
              blurb:
                extends: fault
                at: [0, 92]
                size: [224, 46]
                visible: not (row.fault or is_going(row) or row.best or row.stars)
                text: "{row.blurb}"
              going: {type: label, at: [0, 92], size: [150, 38], style: card_going, visible: is_going(row), text: Continue}
              best:
                extends: going
                size: [170, 38]
                style: card_badge
                visible: not is_going(row) and not row.levels and row.best
                text: "Best {row.best[0].score:,}"
              progress:
                extends: best
                visible: not is_going(row) and row.stars
                text: ""
                children:
                  star: {type: picture, at: [-60, 0], size: [28, 28], file: gold_star.svg}
                  count: {type: label, at: [14, 0], size: [116, 26], style: card_text, text: "{sum(values(row.stars))} of {3 * count(row.levels)}"}
      banner: {type: panel, at: [0, -1370], size: [6000, 2000], style: banner}   # The cards slide under it.
      floor: {extends: banner, at: [0, 1480]}   # And under this, on a screen that is taller than the canvas.
      logo: {type: label, at: [0, -426], style: logo, text: Popdrop, sway: {by: [0, 3], seconds: 3}}
      settings:
        type: button
        at: [218, -428]
        size: [70, 70]
        style: button
        icon: settings.svg
        do: [open: settings]
      quit:
        extends: settings
        at: [-218, -428]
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
