# The settings. The application reads these profile variables by name.
variables:
  music_volume: {start: 100, min: 0, max: 100, scope: profile}
  effects_volume: {start: 100, min: 0, max: 100, scope: profile}
  rumble: {start: true, scope: profile}
  reduced_motion: {start: false, scope: profile}
  full_screen: {start: false, scope: profile}
  symbols: {start: false, scope: profile}
  safe_margin: {start: 0, min: 0, max: 80, scope: profile}   # units kept clear at top and bottom
  erasing: {type: map}   # the id and title of the game in question

styles:
  meter: {fill: "#00000024", corner: 99, color: "#52c95d"}
  switch: {extends: go_button, corner: 99, text_size: 24, shadow: "#00000030", outline: "#00000040"}

rules:
  toggle_full_screen:
    when: toggle_full_screen
    do: [set: {full_screen: not full_screen}]

widgets:
  settings:
    extends: page
    size: [460, 856]
    at: [270, 496]
    children:
      heading: {at: [0, -424], text: Settings}
      back: {at: [-107, 360], size: [204, 72]}
      transfer:
        type: button
        at: [107, 360]
        size: [204, 72]
        style: quiet_button
        icon: transfer.svg
        text: Transfer
        do: [open: transfer]
      music:
        type: panel
        at: [0, -336]
        size: [420, 80]
        style: well
        children:
          icon: {type: picture, at: [-176, 0], size: [36, 36], file: music.svg, style: small_text}
          name: {type: label, at: [-46, -13], size: [200, 30], style: left_text, text: Music}
          meter: {type: bar, at: [-52, 19], size: [176, 14], style: meter, value: music_volume, max: 100, sets: music_volume, step: 5}
          less:
            type: button
            at: [94, -2]
            size: [66, 66]
            style: quiet_button
            icon: minus.svg
            enabled: music_volume > 0
            do: [add: {music_volume: -10}]
          more:
            extends: less
            at: [168, -2]
            icon: plus.svg
            enabled: music_volume < 100
            do: [add: {music_volume: 10}]
      effects:
        extends: music
        at: [0, -250]
        children:
          icon: {file: sound.svg}
          name: {text: Effects}
          meter: {value: effects_volume, sets: effects_volume}
          less: {enabled: effects_volume > 0, do: [add: {effects_volume: -10}]}
          more: {enabled: effects_volume < 100, do: [add: {effects_volume: 10}]}
      rumble:
        extends: music
        at: [0, -164]
        children:
          without: [meter, less, more]
          icon: {file: rumble.svg}
          name: {at: [-46, 0], text: Rumble}
          switch:
            type: button
            at: [131, -2]
            size: [140, 66]
            style: switch
            fill: "'#36ad48' if rumble else '#7d7a8c'"
            text: "{'On' if rumble else 'Off'}"
            do: [set: {rumble: not rumble}]
      reduced_motion:
        extends: rumble
        at: [0, -78]
        children:
          icon: {file: motion.svg}
          name: {text: Reduced motion}
          switch:
            fill: "'#36ad48' if reduced_motion else '#7d7a8c'"
            text: "{'On' if reduced_motion else 'Off'}"
            do: [set: {reduced_motion: not reduced_motion}]
      full_screen:
        extends: rumble
        at: [0, 8]
        children:
          icon: {file: fullscreen.svg}
          name: {text: Full screen}
          switch:
            fill: "'#36ad48' if full_screen else '#7d7a8c'"
            text: "{'On' if full_screen else 'Off'}"
            do: [emit: toggle_full_screen]
      symbols:
        extends: rumble
        at: [0, 94]
        children:
          icon: {file: star.svg}
          name: {text: Colour symbols}
          switch:
            fill: "'#36ad48' if symbols else '#7d7a8c'"
            text: "{'On' if symbols else 'Off'}"
            do: [set: {symbols: not symbols}]
      margins:
        extends: music
        at: [0, 180]
        children:
          icon: {file: margins.svg}
          name: {text: Safe margins}
          meter: {value: safe_margin, max: 80, sets: safe_margin, step: 20}
          less: {enabled: safe_margin > 0, do: [add: {safe_margin: -20}]}
          more: {enabled: safe_margin < 80, do: [add: {safe_margin: 20}]}
      progress:
        type: panel
        at: [0, 270]
        children:
          erase:
            type: button
            size: [330, 66]
            style: danger_button
            visible: not (app().game and app().game.erased)
            icon: trash.svg
            text: Erase progress
            do:
              - {if: not app().game, open: erase_picker}
              - {if: app().game, set: {erasing: {id: app().game.id, title: app().game.title}}}
              - {if: app().game, open: erase_question}
          both:
            type: panel
            visible: app().game and app().game.erased
            children:
              erase:
                type: button
                at: [-107, 0]
                size: [204, 66]
                style: danger_button
                icon: trash.svg
                text: Erase
                do: [set: {erasing: {id: app().game.id, title: app().game.title}}, open: erase_question]
              unerase:
                extends: erase
                at: [107, 0]
                style: quiet_button
                icon: restart.svg
                text: Undo erase
                do: [set: {erasing: {id: app().game.id, title: app().game.title}}, open: unerase_question]

  transfer:
    extends: page
    size: [460, 560]
    children:
      heading: {at: [0, -276], text: Transfer}
      back: {at: [0, 214]}
      words:
        type: label
        at: [0, -146]
        size: [400, 140]
        style: text
        text: Take all your progress to another phone or computer as one file.
      export:
        type: button
        at: [0, -16]
        size: [330, 74]
        style: go_button
        text: Export progress
        do: [request: export]
      import: {extends: export, at: [0, 82], style: quiet_button, text: Import progress, do: [request: choose_import]}

  erase_picker:
    extends: page
    children:
      heading: {text: Which game?}
      games:
        type: list
        at: [0, -32]
        size: [430, 520]
        scrolls: true
        rows: app().games
        cell: [430, 88]
        children:
          game:
            type: button
            size: [380, 70]
            style: danger_button
            visible: not row.erased
            text: "{row.title}"
            do: [set: {erasing: {id: row.id, title: row.title}}, open: erase_question]
          both:
            type: panel
            visible: row.erased
            children:
              game:
                type: button
                at: [-58, 0]
                size: [264, 70]
                style: danger_button
                text: "{row.title}"
                do: [set: {erasing: {id: row.id, title: row.title}}, open: erase_question]
              unerase:
                extends: game
                at: [136, 0]
                size: [108, 70]
                style: quiet_button
                text: Undo
                do: [set: {erasing: {id: row.id, title: row.title}}, open: unerase_question]
