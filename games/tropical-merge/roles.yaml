# What producers, creatures, chests, tools and recipes do.
#
# A producer or a creature keeps one time, `spent`: when it would have been empty. So it needs no
# tick, and fills up while the game is closed. For a tool, `spent` counts its uses.
variables:
  last_discovery: {start: 0, scope: profile}
  surprises:   # The first of these that is still unknown turns up when nothing has been new for a while.
    names: prefabs
    start: [spark_berry, wicker_hamper, speckled_egg, stone_axe, chopping_block, drift_bottle, sand_pail,
            berry_cluster, watering_can, turtle_egg, hermit_crab, gravel_sack, hatchet, wooden_chest,
            sawhorse, parrot_chick, floating_barrel, rock_pool, hatchling, flower_bed, wheelbarrow,
            energy_juice, banana_plant, fiddler_crab, lorikeet, felling_axe, workbench, sea_turtle]

tables:
  loot:   # What a chest may hold, from so many requests on. `wanted` is from a chain in play.
    columns: {weight: number, opens: number}
    rows:
      wanted: {weight: 30}
      coin: {weight: 12}
      spark_berry: {weight: 12}
      amulet_shard: {weight: 5}
      stone_axe: {weight: 3}
      banana_shoot: {weight: 2}
      tiny_crab: {weight: 2}
      speckled_egg: {weight: 2}
      chopping_block: {weight: 2, opens: 5}
      sand_pail: {weight: 2, opens: 10}
      watering_can: {weight: 2, opens: 15}
      gravel_sack: {weight: 2, opens: 20}
      turtle_egg: {weight: 2, opens: 20}
      chisel: {weight: 3, opens: 40}
      frogspawn: {weight: 2, opens: 60}
      matchbox: {weight: 3, opens: 80}
      blue_egg: {weight: 2, opens: 80}
      knitting_basket: {weight: 2, opens: 90}

formulas:
  recharge: "90 if 'wren' in friends else 180"   # seconds for each charge
  capacity(thing): "[3, 5, 8, 12][thing.tier - 1]"
  charges(thing): min(capacity(thing), floor((now() - thing.data.spent) / recharge))
  next_charge(thing): recharge - (now() - thing.data.spent) % recharge
  nap: 1200   # seconds between a creature's finds
  find_of(beast): tiers(beast.data.gives)[max(0, beast.tier - 3)]
  uses(thing): "[1, 4, 14][thing.tier - 1] * (2 if 'sigrid' in friends else 1) - thing.data.spent"
  can_clear(thing, obstacle): >
    'tool' in thing.tags and thing.data.clears in obstacle.tags and obstacle in frontier()
  recipe_for(a, b): >
    a.tier == b.tier == 2 and a.prefab != b.prefab and
    ([r.name for r in recipes if a.prefab in r.of and b.prefab in r.of and r.name in chains_met] + [''])[0]
  drawn_loot: pick(flat([[l.name for copy in range(0, l.weight)] for l in loot if quest >= l.opens]))

rules:
  produce:
    when: tapped
    about: producer
    if: charges(producer) > 0 and free_cells()
    do:
      - let: {full_since: now() - capacity(producer) * recharge, luckily: chance(0.15 * (producer.tier - 1))}
      - change: {target: producer, set: {data.spent: "max(producer.data.spent, full_since) + recharge"}}
      - emit: {event: reward, with: {prefab: "tiers(producer.data.gives)[1 if luckily else 0]", at: event.at}}
      - add: {tally: {produced: 1}}
      - sound: {name: spawn, at: event.at}
    else:
      - emit: {event: say, with: {text: "{'It is recharging' if free_cells() else no_room}"}}
  forage:   # A grown creature hops aside, and leaves its find where it sat.
    when: rang
    each: "[c for c in unblocked('creature') if c.tier > 1 and now() >= c.data.spent + nap]"
    if: room > 4 and not tagged('held') and not dialogs()
    do:
      - let: {seat: it.at, hop: "free_cells(it.at)[0]"}
      - change: {target: it, set: {data.spent: now(), cell.column: hop.x, cell.row: hop.y}}
      - emit: {event: reward, with: {prefab: find_of(it), at: seat}}
      - burst: {effect: stars, at: seat}
      - sound: {name: talk, at: seat, pitch: 1.5}
  surprise:
    when: merged
    after: reward_merge
    if: now() > last_discovery + 200 and event.into in found
    do:
      - each: "[name for name in surprises if name not in found][:1]"
        do: [set: {last_discovery: now()}, emit: {event: reward, with: {prefab: it, at: event.at}}]
  open_chest:
    when: tapped
    about: chest
    do:
      - remove: chest
      - each: range(0, chest.data.holds)
        do:
          - let: {drawn: drawn_loot}
          - emit:
              event: reward
              with: {prefab: "tiers(pick(chains_in_play))[1] if drawn == 'wanted' else drawn", at: event.at}
      - add: {tally: {chests: 1}}
      - burst: {effect: party, at: event.at}
      - sound: claim
  use_tool:
    when: combined
    about: tool
    do:
      - emit: {event: clear, with: {growth: event.target}}
      - change: {target: tool, set: {data.spent: tool.data.spent + 1}}
      - {if: uses(tool) <= 0, remove: tool}
      - shake: 3
  make:
    when: combined
    let: {chain: "recipe_for(event.piece, event.target)"}
    if: chain
    do:
      - remove: event.piece
      - spawn: {prefab: "tiers(chain)[0]", cell: event.cell}
      - emit: {event: find, with: {prefab: "tiers(chain)[0]"}}
      - add: {score: 30, tally: {crafted: 1}}
      - burst: {effect: party, at: event.at}
      - sound: {name: build, at: event.at}
