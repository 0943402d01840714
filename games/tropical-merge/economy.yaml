# Energy, gold, levels, spawning, selling and the shop.
variables:
  energy: {start: 80, min: 0, scope: profile, regenerates: {every: 60, up_to: 80}}
  gold: {start: 0, min: 0, scope: profile}
  stars: {start: 0, min: 0, scope: profile}
  amulets: {start: 0, min: 0, scope: profile}
  player_level: {start: 1, scope: profile}
  experience: {start: 0, scope: profile}     # toward the next level
  next_level_at: {start: 20, scope: profile}
  # Whatever a merge drops by chance uses one up. So merging alone never pays for its energy.
  luck: {start: 30, min: 0, scope: profile, regenerates: {every: 120, up_to: 30}}
  # By tier. Selling pays less than the energy to make an item costs, and far less than its price.
  prices: [8, 24, 70, 200, 600, 1800]
  proceeds: [1, 2, 5, 12, 30, 70]
  sold: {type: map}   # the last sale, which can be undone

formulas:
  no_room: "'No room! Merge or sell something'"
  worth(item): item.data.gold or proceeds[clamp(item.tier - 1, 0, 5)]

tables:
  energy_packs:
    columns: {amount: number, price: number}
    rows:
      sip: {amount: 10, price: 45}
      glass: {amount: 30, price: 125}
      jug: {amount: 75, price: 290}
      barrel: {amount: 150, price: 560}
      lagoon: {amount: 300, price: 1080}

events:
  ask_to_deal:
  deal:
  windfall: [prefab, at]
  sell: [item]
  undo_sale:

rules:
  ask_to_deal:
    when: ask_to_deal
    if: free_cells() and energy >= 1
    do: [emit: deal]
    else:
      - let: {why: "'Out of energy. Rest, or visit the shop' if free_cells() else no_room"}
      - emit: {event: say, with: {text: "{why}"}}
  deal:
    when: deal
    let: {item: "tiers(chain_to_deal if chance(0.8) else pick(chains_in_play))[0]"}
    if: free_cells()
    do:
      - spawn: {prefab: item, cell: pick(free_cells()), at: "in_world([270, 880])"}
      - add: {energy: "0 if 'marina' in friends and chance(0.2) else -1"}
      - add: {tally: {spawns: 1}}
      - emit: {event: find, with: {prefab: item}}
      - sound: spawn
  windfall:
    when: windfall
    if: luck >= 1
    do: [add: {luck: -1}, emit: {event: reward, with: {prefab: event.prefab, at: event.at}}]
  collect:
    when: tapped
    if: "'collectable' in event.target.tags"
    do:
      - let: {gain: event.target.data}
      - remove: event.target
      - add: {gold: gain.gold, amulets: gain.amulets, energy: gain.energy, tally: {collected: 1}}
      - float:
          text: "+{gain.gold + gain.amulets + gain.energy} {'gold' if gain.gold else 'energy' if gain.energy else 'amulet' if gain.amulets == 1 else 'amulets'}"
          at: "event.at - [0, 40]"
          style: points
      - burst: {effect: stars, at: event.at}
      - sound: {name: coin, at: event.at}
  sell:
    when: sell
    do:
      - set:
          sold: {prefab: event.item.prefab, gold: worth(event.item), spent: event.item.data.spent}
      - remove: event.item
      - add: {gold: sold.gold}
      - float: {text: "+{sold.gold} gold", at: "in_world([90, 830])", style: points}
      - sound: sell
  undo_sale:   # It comes back as worn as it went.
    when: undo_sale
    if: free_cells()
    do:
      - let: {bin: "in_world([60, 880])"}
      - spawn: {prefab: sold.prefab, cell: "free_cells(bin)[0]", at: bin, data: {spent: sold.spent}}
      - add: {gold: -sold.gold}
      - set: {sold: {}}
    else: [emit: {event: say, with: {text: "{no_room}"}}]
  level_up:
    when: merged
    if: experience >= next_level_at
    do:
      - add: {experience: -next_level_at, next_level_at: 10, player_level: 1, energy: 10}
      - float: {text: "Level {player_level}!  +10 energy", at: "in_world([270, 330])", style: banner, seconds: 2.4, alone: true}
      - burst: {effect: confetti, at: "in_world([270, 640])"}
      - {if: player_level % 3 == 0, emit: {event: reward, with: {prefab: "'wicker_hamper'", at: event.at}}}
      - sound: fanfare
