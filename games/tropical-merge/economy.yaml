# Energy, gold, levels, spawning, selling and the shop.
variables:
  energy: {start: 80, min: 0, scope: profile, regenerates: {every: 60, up_to: 80}}
  gold: {start: 0, min: 0, scope: profile}
  stars: {start: 0, min: 0, scope: profile}
  amulets: {start: 0, min: 0, scope: profile}
  player_level: {start: 1, scope: profile}
  experience: {start: 0, scope: profile}     # toward the next level
  next_level_at: {start: 20, scope: profile}
  # By tier. Selling pays less than the energy to make an item costs, and far less than its price.
  prices: [8, 24, 70, 200, 600, 1800]
  proceeds: [1, 2, 5, 12, 30, 70]
  sold: {type: map}   # the last sale, which can be undone

tables:
  energy_packs:
    columns: {amount: number, price: number}
    rows:
      sip: {amount: 10, price: 45}
      glass: {amount: 30, price: 125}
      jug: {amount: 75, price: 290}
      barrel: {amount: 150, price: 560}
      lagoon: {amount: 300, price: 1080}
  ornaments:
    columns: {island: number, price: number}
    rows:
      tiki_torch: {island: 1, price: 60}
      flamingo: {island: 1, price: 120}
      hammock: {island: 1, price: 200}
      parasol: {island: 2, price: 200}
      flower_arch: {island: 2, price: 300}
      turtle_statue: {island: 2, price: 400}
      campfire: {island: 3, price: 300}
      lantern_post: {island: 3, price: 450}
      parrot_perch: {island: 3, price: 600}

events:
  ask_to_deal:
  deal:
  sell: [item]
  undo_sale:

rules:
  ask_to_deal:
    when: ask_to_deal
    if: free_cells() and energy >= 1
    do: [emit: deal]
    else:
      - let: {why: "'Out of energy. Rest, or visit the shop' if free_cells() else 'No room! Merge or sell something'"}
      - emit: {event: say, with: {text: "{why}"}}
  deal:
    when: deal
    let: {item: "tiers(chains_in_play[0] if chance(0.7) else pick(chains_in_play))[0]"}
    if: free_cells()
    do:
      - spawn: {prefab: item, cell: pick(free_cells()), at: [270, 880]}
      - add: {energy: "0 if 'marina' in friends and chance(0.2) else -1"}
      - add: {found: item, tally: {spawns: 1}}
      - sound: spawn
  collect:
    when: tapped
    if: "'collectable' in event.target.tags"
    do:
      - let: {worth: event.target.data}
      - remove: event.target
      - add: {gold: worth.gold, amulets: worth.amulets, energy: worth.energy, tally: {collected: 1}}
      - float:
          text: "+{worth.gold + worth.amulets + worth.energy} {'gold' if worth.gold else 'energy' if worth.energy else 'amulet' if worth.amulets == 1 else 'amulets'}"
          at: "event.at - [0, 40]"
          style: points
      - burst: {effect: stars, at: event.at}
      - sound: {name: coin, at: event.at}
  sell:
    when: sell
    do:
      - set:
          sold:
            prefab: event.item.prefab
            gold: "event.item.data.gold or proceeds[min(5, event.item.tier - 1)]"
      - remove: event.item
      - add: {gold: sold.gold}
      - float: {text: "+{sold.gold} gold", at: [70, 830], style: points}
      - sound: sell
  undo_sale:
    when: undo_sale
    do:
      - add: {gold: -sold.gold}
      - emit: {event: reward, with: {prefab: sold.prefab, at: [60, 880]}}
      - set: {sold: {}}
  level_up:
    when: merged
    after: reward_merge
    if: experience >= next_level_at
    do:
      - add: {experience: -next_level_at, next_level_at: 10, player_level: 1, energy: 10}
      - float: {text: "Level {player_level}!  +10 energy", at: [270, 330], style: banner, seconds: 2.4, alone: true}
      - burst: {effect: confetti, at: [270, 640]}
      - sound: fanfare
