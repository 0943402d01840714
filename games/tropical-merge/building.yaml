# Buildings, which a chapter restores and gold upgrades, and decorations, which go anywhere.
variables:
  upgrades: {type: map}    # by building, on this island
  emptied: {type: map}     # when each was last collected from
  decorations: {type: set, scope: profile}   # the kinds that have been owned
  stored: {type: map, scope: profile}        # how many of each are put away

prefabs:
  building:   # A ruin until its chapter is done. Chapter 0 is an uncharted island's requests.
    radius: 56
    tags: building
    prop:
    figure: "it.prefab + ('' if restored(it) else '_ruin')"
  beach_hut: {extends: building, data: {chapter: 1, makes: spark_berry}}
  dock: {extends: building, data: {chapter: 2, makes: drift_bottle}}
  fruit_stall: {extends: building, radius: 48, data: {chapter: 3, makes: coin_stack}}
  lighthouse: {extends: building, data: {chapter: 4, makes: amulet_shard}}
  stilt_house: {extends: building, data: {chapter: 5, makes: conch}}
  juice_bar: {extends: building, radius: 48, data: {chapter: 6, makes: spark_berry}}
  boathouse: {extends: building, data: {chapter: 7, makes: drift_bottle}}
  shell_fountain: {extends: building, radius: 50, data: {chapter: 8, makes: coin_stack}}
  stone_shrine: {extends: building, radius: 48, data: {chapter: 9, makes: amulet_shard}}
  bandstand: {extends: building, radius: 48, data: {chapter: 10, makes: coin_stack}}
  windmill: {extends: building, data: {chapter: 11, makes: spark_berry}}
  family_lodge: {extends: building, data: {chapter: 12, makes: wicker_hamper}}
  ferry_landing: {extends: building, data: {chapter: 13, makes: drift_bottle}}
  mushroom_inn: {extends: building, data: {chapter: 14, makes: coin_stack}}
  weavers_hut: {extends: building, title: Weaver's Hut, data: {chapter: 15, makes: reed_bundle}}
  lantern_tower: {extends: building, data: {chapter: 16, makes: spark_berry}}
  ice_harbour: {extends: building, data: {chapter: 17, makes: drift_bottle}}
  tea_house: {extends: building, data: {chapter: 18, makes: spark_berry}}
  wool_mill: {extends: building, data: {chapter: 19, makes: mitten}}
  bell_tower: {extends: building, data: {chapter: 20, makes: amulet_shard}}
  post_office: {extends: building, data: {chapter: 21, makes: wicker_hamper}}
  coral_nursery: {extends: building, data: {chapter: 22, makes: sea_fan}}
  crystal_gate: {extends: building, data: {chapter: 23, makes: amulet_shard}}
  observatory: {extends: building, data: {chapter: 24, makes: fallen_star}}

  decoration:
    radius: 30
    tags: decoration
    prop: {moves: true, to: "on_grass(at) and is_clear(at, it)"}
    figure:
  tiki_torch: {extends: decoration}
  picket_fence: {extends: decoration}
  signpost: {extends: decoration}
  flamingo: {extends: decoration}
  garden_bench: {extends: decoration}
  hammock: {extends: decoration}
  bird_bath: {extends: decoration}
  rope_swing: {extends: decoration}
  picnic_table: {extends: decoration}
  parasol: {extends: decoration}
  flower_arch: {extends: decoration}
  turtle_statue: {extends: decoration}
  old_anchor: {extends: decoration}
  beach_tent: {extends: decoration}
  lifeguard_chair: {extends: decoration}
  dolphin_statue: {extends: decoration}
  campfire: {extends: decoration}
  lantern_post: {extends: decoration}
  parrot_perch: {extends: decoration}
  stone_well: {extends: decoration}
  hot_spring: {extends: decoration}
  bronze_gong: {extends: decoration}
  totem_pole: {extends: decoration}
  garden_gnome: {extends: decoration}
  lily_fountain: {extends: decoration}
  lantern_tree: {extends: decoration}
  topiary_crab: {extends: decoration}
  wind_sock: {extends: decoration}
  snow_globe: {extends: decoration}
  ice_throne: {extends: decoration}
  sundial: {extends: decoration}
  moon_gate: {extends: decoration}
  golden_admiral: {extends: decoration}

tables:
  ornaments:   # `opens` after so many requests
    columns: {opens: number, price: number}
    rows:
      tiki_torch: {opens: 0, price: 60}
      picket_fence: {opens: 0, price: 40}
      signpost: {opens: 0, price: 50}
      flamingo: {opens: 0, price: 120}
      garden_bench: {opens: 0, price: 90}
      hammock: {opens: 0, price: 200}
      bird_bath: {opens: 10, price: 140}
      rope_swing: {opens: 10, price: 180}
      picnic_table: {opens: 15, price: 160}
      parasol: {opens: 20, price: 200}
      flower_arch: {opens: 20, price: 300}
      turtle_statue: {opens: 20, price: 400}
      old_anchor: {opens: 20, price: 150}
      beach_tent: {opens: 25, price: 220}
      lifeguard_chair: {opens: 30, price: 260}
      dolphin_statue: {opens: 35, price: 450}
      campfire: {opens: 40, price: 300}
      lantern_post: {opens: 40, price: 450}
      parrot_perch: {opens: 40, price: 600}
      stone_well: {opens: 45, price: 350}
      hot_spring: {opens: 50, price: 700}
      bronze_gong: {opens: 55, price: 800}
      totem_pole: {opens: 60, price: 400}
      garden_gnome: {opens: 60, price: 300}
      lily_fountain: {opens: 65, price: 650}
      lantern_tree: {opens: 70, price: 750}
      topiary_crab: {opens: 75, price: 550}
      wind_sock: {opens: 80, price: 250}
      snow_globe: {opens: 85, price: 700}
      ice_throne: {opens: 90, price: 1100}
      sundial: {opens: 100, price: 600}
      moon_gate: {opens: 110, price: 1400}
      golden_admiral: {opens: 120, price: 3000}

formulas:
  restored(site): quest >= 5 * site.data.chapter if site.data.chapter else isle_done
  rank(site): 1 + get(upgrades, site.prefab, 0)   # It makes so many things at a time.
  top_rank: 5
  upgrade_price(site): 50 * (1 + min(level.number, 7)) * 2 ** (rank(site) - 1)
  ready_in(site): get(emptied, site.prefab, 0) + 1800 - now()
  is_clear(point, thing): >
    all(other == thing or distance(point, other.at) > 0.75 * other.radius for other in tagged('prop'))

events:
  acquire: [prefab]   # a decoration
  set_out: [prefab]   # one from the store
  put_away: [prop]
  upgrade: [site]

rules:
  restore:
    when: granted
    each: "[site for site in tagged('building') if event.chapter == site.data.chapter]"
    do:
      - look_at: {target: it, from: [270, 470], to: [270, 470], least: 1.3}
      - burst: {effect: party, at: it.at, scale: 1.5}
      - burst: {effect: puffs, at: it.at, scale: 1.6}
      - sound: build
  collect_from_building:
    when: tapped
    about: building
    if: restored(building) and ready_in(building) <= 0
    do:
      - put: {in: emptied, key: building.prefab, value: now()}
      - each: range(0, rank(building))
        do: [emit: {event: reward, with: {prefab: building.data.makes, at: building.at}}]
      - sound: claim
  upgrade_building:
    when: upgrade
    do:
      - add: {gold: -upgrade_price(event.site), score: upgrade_price(event.site), tally: {upgrades: 1}}
      - put: {in: upgrades, key: event.site.prefab, value: rank(event.site)}
      - burst: {effect: party, at: event.site.at}
      - sound: build
  acquire:
    when: acquire
    do:
      - add: {decorations: event.prefab}
      - put: {in: stored, key: event.prefab, value: "get(stored, event.prefab, 0) + 1"}
      - emit: {event: set_out, with: {prefab: event.prefab}}
  set_out:   # It stays in the store if the grass is full.
    when: set_out
    let: {spots: "sorted(lawn(40), key=distance(it, in_world([270, 520])))"}
    each: "[spot for spot in spots if is_clear(spot, none)][:1]"
    do:
      - put: {in: stored, key: event.prefab, value: "stored[event.prefab] - 1"}
      - spawn: {prefab: event.prefab, at: it, as: ornament}
      - look_at: {target: ornament, from: [270, 500], to: [270, 500], least: 1.3}
      - emit: {event: tell, with: {about: ornament}}
      - burst: {effect: puffs, at: it}
      - sound: build
  put_away:
    when: put_away
    do:
      - put: {in: stored, key: event.prop.prefab, value: "get(stored, event.prop.prefab, 0) + 1"}
      - remove: event.prop
      - float: {text: Kept in the shop, at: "in_world([130, 830])", style: points}
      - sound: sell
