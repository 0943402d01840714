# The book of all chains, which pays for a finished one, and the page of one item.
variables:
  pages_paid: {type: set, scope: profile}

formulas:
  known(chain): "[name for name in tiers(chain) if name in found]"
  is_full(chain): count(known(chain)) == count(tiers(chain))
  full_pages: "[f.name for f in families if tiers(f.name)[-1] in found and f.name not in pages_paid and is_full(f.name)]"
  bounty(chain): 25 * 2 ** (count(tiers(chain)) - 2)
  first_source(chain): >
    way_to(tiers(chain)[0]) if role(chain) == 'craft' else 'The first comes from ' + row(roles, role(chain)).source
  makers(chain): "[tiers(f.name)[0] for f in families if role(f.name) == 'producer' and prefab(tiers(f.name)[0]).data.gives == chain]"

widgets:
  collection:
    extends: page
    children:
      heading: {text: Collection}
      total:
        type: label
        at: [0, 340]
        style: text
        text: "{count([name for name in found if prefab(name).chain])} of {sum(count(tiers(f.name)) for f in families)} found"
      chains:
        type: list
        at: [0, -2]
        size: [484, 620]
        scrolls: true
        cell: [484, 120]
        rows: >   # those that pay come first, and the unknown last
          sorted(families, key=0 if it.name in full_pages else 1 if known(it.name) else 2)
        children:
          shelf:
            type: button
            size: [464, 112]
            style: well
            do: [{if: known(row.name), do: [set: {topic: "known(row.name)[-1]"}, open: details]}]
          name: {type: label, at: [-66, -36], size: [300, 26], style: heading, text: "{row.title}"}
          bounty:
            type: label
            at: [116, -36]
            size: [200, 24]
            style: counter
            text: "{'Finished' if row.name in pages_paid else text(bounty(row.name)) + ' gold for all'}"
          tiers:
            type: list
            at: [0, 14]
            rows: tiers(row.name)
            columns: 0
            cell: [74, 70]
            children:
              item: {type: preview, size: [60, 60], prefab: row, visible: row in found}
              unknown: {type: label, size: [54, 54], style: unknown, visible: row not in found, text: "?"}
          claim:
            type: button
            at: [152, -2]
            size: [136, 68]
            style: small_button
            icon: gold.svg
            text: "{bounty(row.name)}"
            visible: row.name in full_pages
            appeal: 1
            do: [add: {pages_paid: row.name, gold: bounty(row.name)}, sound: claim]

  details:
    extends: page
    size: [500, 560]
    children:
      heading: {at: [0, -276], text: "{title(topic) if topic else ''}"}
      close: {at: [214, -272]}
      about:
        type: list
        rows: "[prefab(topic)] if topic else []"
        children:
          item: {type: preview, at: [0, -148], size: [150, 150], prefab: row.name}
          place: {type: label, at: [0, -48], style: text, color: "#d9402a", text: "{place_in_chain(row)}"}
          well: {type: panel, at: [0, 22], size: [464, 88], style: well}
          tiers:
            type: list
            at: [0, 22]
            rows: tiers(row.chain)
            columns: 0
            cell: [74, 70]
            children:
              item: {type: preview, size: [60, 60], prefab: row, color: "'#ffffff' if row in found else '#00000038'"}
          use: {type: label, at: [0, 100], size: [450, 30], style: small_text, text: "{row(roles, row.data.role).use}"}
          gives:
            type: label
            at: [0, 134]
            size: [450, 30]
            style: small_text
            visible: row.data.role in ['producer', 'creature']
            text: "It brings: {row(families, row.data.gives).title}"
          origin: {type: label, at: [0, 180], size: [450, 30], style: small_text, visible: row.tier > 1, text: "{origin(row)}"}
          source:
            type: label
            at: [0, 224]
            size: [450, 52]
            style: small_text
            text: >-
              {first_source(row.chain)}{[', or from a ' + title(name)
              for name in makers(row.chain)]}

styles:
  unknown: {extends: text, fill: "#8a5a2b1a", corner: 99, color: "#b89c82", text_size: 28}
