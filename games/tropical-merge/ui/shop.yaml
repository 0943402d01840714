# The shop: energy, the first tiers of the chains in play, and decorations.
variables:
  shelf: energy   # its open page

widgets:
  market:
    extends: page
    children:
      heading: {text: Shop}
      purse: {type: label, at: [0, 334], style: text, text: "You have {gold:,} gold and {energy} energy"}
      shelves:
        type: list
        at: [0, -276]
        rows: "['energy', 'items', 'decor']"
        columns: 0
        cell: [156, 70]
        children:
          shelf:
            type: button
            size: [148, 66]
            style: quiet_button
            fill: "'#ff9f1f' if shelf == row else '#14b3b8'"
            text: "{['Energy', 'Items', 'Decor'][index]}"
            do: [set: {shelf: row}]
      energy:
        type: list
        at: [0, 40]
        size: [480, 530]
        scrolls: true
        cell: [480, 104]
        visible: shelf == 'energy'
        rows: energy_packs
        children:
          ware:
            type: panel
            size: [456, 94]
            style: well
            children:
              icon: {type: picture, at: [-178, 0], size: [70, 70], file: energy.svg}
              name: {type: label, at: [-28, 0], size: [200, 80], style: left_text, text: "{row.amount} energy"}
              buy:
                type: button
                at: [148, -2]
                size: [136, 68]
                style: small_button
                icon: gold.svg
                text: "{row.price:,}"
                enabled: gold >= row.price
                appeal: row.amount if energy < 1 else 0
                do: [add: {gold: -row.price, energy: row.amount}, sound: buy]
      items:
        extends: energy
        visible: shelf == 'items'
        rows: "[prefab(name) for chain in chains_in_play for name in tiers(chain)[:3]]"
        children:
          ware:
            children:
              without: icon
              item: {type: preview, at: [-178, 0], size: [64, 64], prefab: row.name}
              name: {text: "{row.title}"}
              buy:
                text: "{prices[row.tier - 1]}"
                enabled: gold >= prices[row.tier - 1]
                appeal: 0
                do:
                  - add: {gold: "-prices[row.tier - 1]"}
                  - emit: {event: reward, with: {prefab: row.name, at: "in_world([458, 880])"}}
                  - sound: buy
      decor:
        extends: items
        visible: shelf == 'decor'
        rows: "[ornament for ornament in ornaments if quest >= ornament.opens or ornament.name in decorations]"
        children:
          ware:
            children:
              name: {at: [-28, -14], size: [200, 34], text: "{title(row.name)}"}
              kept:
                type: label
                at: [-28, 18]
                size: [200, 24]
                style: aside
                text: "{text(stored[row.name]) + ' put away' if get(stored, row.name) else 'Goes on any grass'}"
              buy:
                text: "{row.price:,}"
                visible: not get(stored, row.name)
                enabled: gold >= row.price
                do:
                  - add: {gold: -row.price, score: row.price, tally: {ornaments: 1}}
                  - emit: {event: acquire, with: {prefab: row.name}}
                  - close: all
              place:
                type: button
                at: [148, -2]
                size: [136, 68]
                style: quiet_button
                text: Place
                visible: get(stored, row.name)
                do: [emit: {event: set_out, with: {prefab: row.name}}, close: all]
