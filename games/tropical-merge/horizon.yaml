# The islands after the story. All that one starts as follows from `sea_seed` and its number.
variables:
  sea_seed: {start: 0, scope: profile}
  charted: {start: 0, scope: profile}   # how many have had all their requests
  isle_goods: {type: list}              # the chains that this one's requests draw on
  isle_requests: {type: list}           # the numbers of those still to do here

tables:
  climates:
    columns: {tiles: list, grass: text, cliff: text, beach: text, shallows: text, deep: text,
              plants: list, obstacles: list, twist: text, epithets: list}
    rows:
      blossom:
        {tiles: ["#ffe9dc", "#fbd5c6"], grass: "#8fdc6a", cliff: "#c9856a",
         beach: "#ffdcd8", shallows: "#a4f5e8", deep: "#35b4e8",
         plants: [cherry_tree, cherry_tree, flower_patch, bush], obstacles: [weeds, vines, stump], twist: tide,
         epithets: [Petal, Sneezing, Pink, Picnic]}
      desert:
        {tiles: ["#fbe0a6", "#f2cc86"], grass: "#e0a552", cliff: "#b0552e",
         beach: "#ffe3a1", shallows: "#5cf2df", deep: "#0a8fd0",
         plants: [cactus, tall_palm, boulder, cactus], obstacles: [lava_rock, weeds], twist: vents,
         epithets: [Prickly, Thirsty, Noonday, Toasted]}
      maple:
        {tiles: ["#f8dfae", "#eecb92"], grass: "#d08a32", cliff: "#7d4a2a",
         beach: "#f0d2a0", shallows: "#6fd6c8", deep: "#1a7aa8",
         plants: [maple_tree, maple_tree, fern, boulder], obstacles: [stump, vines], twist: fireflies,
         epithets: [Russet, Rustling, Teatime, Conker]}
      lagoon:
        {tiles: ["#fbe3c4", "#f3d0aa"], grass: "#3fd07a", cliff: "#c98546",
         beach: "#ffe9d2", shallows: "#8ffbe4", deep: "#12bfd6",
         plants: [palm, tall_palm, flower_patch, fern], obstacles: [weeds, vines, stump], twist: tide,
         epithets: [Barefoot, Lazy, Coconut, Mislaid]}
      ashes:
        {tiles: ["#f2cb92", "#e8b97a"], grass: "#a3a63a", cliff: "#6e3a32",
         beach: "#6b5a5e", shallows: "#4fdcf0", deep: "#1a6fdc",
         plants: [charred_tree, palm, boulder, meteorite], obstacles: [lava_rock, vines], twist: vents,
         epithets: [Grumbling, Cinder, Kettle, Snoring]}
      marsh:
        {tiles: ["#d9cf9a", "#c9bd84"], grass: "#2f8f62", cliff: "#5c4630",
         beach: "#a39066", shallows: "#4fb59a", deep: "#1c5f78",
         plants: [mangrove, giant_mushroom, cattails, lily_pond], obstacles: [creeper, stump], twist: fireflies,
         epithets: [Soggy, Croaking, Lantern, Wellington]}
      glacier:
        {tiles: ["#cfeafc", "#b5dbf7"], grass: "#f2f9ff", cliff: "#7cc4f0",
         beach: "#c4ecff", shallows: "#7ff0f0", deep: "#1478c8",
         plants: [snowy_pine, ice_spire, snow_drift, boulder], obstacles: [frost], twist: frost,
         epithets: [Shivering, Sorbet, Mitten, Wandering]}
      midnight:
        {tiles: ["#e2d2fa", "#cfbcf2"], grass: "#7a68cf", cliff: "#4a3a8c",
         beach: "#c9b4ee", shallows: "#6f8ff5", deep: "#232a80",
         plants: [silver_palm, crystal_outcrop, moonflowers, meteorite], obstacles: [lava_rock, weeds], twist: stars,
         epithets: [Dreaming, Comet, Bedtime, Wishing]}
  outlines:   # `home` is where the open land starts, from the middle, in half widths.
    columns: {nouns: list, home: list}
    rows:
      round: {nouns: [Isle, Cay, Knoll], home: [0, 0]}
      ring: {nouns: [Atoll, Ring, Halo], home: [0.5, 0.5]}
      cross: {nouns: [Crossing, Cross, Points], home: [0, 0]}
      twins: {nouns: [Twins, Sisters, Narrows], home: [0.45, -0.45]}
      hook: {nouns: [Hook, Horseshoe, Crescent], home: [-0.45, -0.45]}
      maze: {nouns: [Maze, Muddle, Tangle], home: [0, 0]}
  pretexts:   # Why each character wants things. The threads have a cast each.
    columns: {thread: text, whys: list}
    rows:
      lisa: {thread: story, whys: ["A new island needs a first breakfast.", "Something to mark our place on the map.", "For whoever lived in that ruin.", "We may as well make it homely."]}
      koa: {thread: crew, whys: ["That ruin is hurting Koa's feelings.", "Koa has measured twice already."]}
      marina: {thread: crew, whys: ["Marina has a plan. It is a loud one.", "To swap with an octopus she has met."]}
      tavita: {thread: crew, whys: ["Tavita knows a man who knows a man.", "An anniversary. It has been a week."]}
      sigrid: {thread: crew, whys: ["Sigrid says it is fine. It is not.", "Ballast, Sigrid says. Pretty ballast."]}
      gran: {thread: neighbours, whys: ["Gran has spotted somebody unfed.", "Just in case, dear. One never knows."]}
      admiral: {thread: neighbours, whys: ["The Admiral claims this land.", "Supplies for the fleet. No questions."]}
      barnaby: {thread: neighbours, whys: ["Barnaby swears it is not for eating.", "To take Barnaby's mind off cake."]}
      wren: {thread: neighbours, whys: ["It is on Wren's timetable. Chop chop.", "A new ferry stop needs the basics."]}
      orin: {thread: neighbours, whys: ["Orin dreamt that he needed these.", "A delivery, only nine years late."]}

formulas:
  isle: level.number - count(islands)   # 1 for the first that is generated
  isle_done: isle > 0 and not isle_requests
  one_of(choices, number, key): choices[floor(scatter(sea_seed, number, key) * count(choices))]
  # Neighbours in the row never share a climate or an outline.
  climate(number): climates[(sea_seed + 3 * number) % count(climates)]
  outline(number): outlines[(sea_seed + number + number // 24) % count(outlines)]
  isle_title(number): "one_of(climate(number).epithets, number, 'first') + ' ' + one_of(outline(number).nouns, number, 'last')"
  landmark(number): >
    one_of(['lighthouse', 'windmill', 'stone_shrine', 'observatory', 'bell_tower', 'tea_house', 'mushroom_inn',
    'crystal_gate', 'bandstand', 'lantern_tower', 'shell_fountain', 'stilt_house'], number, 'landmark')
  isle_columns(number): min(17, 13 + number // 2)
  isle_rows(number): min(18, 13 + (number + 1) // 2)
  isle_twists(number): >   # Once they can grow no more, they gain twists.
    unique([climate(number).twist] + [one_of(twist_notes, number, extra).name for extra in range(0, min(4, number // 4))])
  is_land(shape, x, y, bump): >   # x and y run from -1 to 1, and `bump` from 0 to 1.
    distance([x, y], [0, 0]) < 0.95 + 0.35 * bump and (
    distance([x, y], [0, 0]) > 0.3 + 0.2 * bump if shape == 'ring'
    else min(abs(x), abs(y)) < 0.3 + 0.25 * bump if shape == 'cross'
    else abs(x + y) < 0.3 + 0.9 * abs(x - y) if shape == 'twins'
    else distance([x, y], [0.4, 0.4]) > 0.4 + 0.2 * bump if shape == 'hook'
    else bump > 0.3 or min(abs(x), abs(y)) < 0.1 if shape == 'maze'
    else true)

  isle_next(place): "[number for number in isle_requests if number % 3 == place]"
  isle_chains: >   # four of goods, and then a craft
    sorted([f.name for f in families if role(f.name) == 'goods'], key=scatter(sea_seed, isle, it))[:4]
    + [one_of(recipes, isle, 'craft').name]
  some_goods(number, tier): "tiers(isle_goods[number % 4])[tier - 1]"
  wants_like(kind, number): >   # The later ones of the nine ask for more.
    {some_goods(number, 3): 1 + number // 3} if kind == 0
    else {some_goods(number, 3): 1 + number // 6, some_goods(number + 1, 2): 2} if kind == 1
    else {tiers(isle_goods[4])[number // 5]: 1, some_goods(number, 2): 1} if kind == 2
    else {some_goods(number, 4): 1 + number // 7} if kind == 3
    else {some_goods(number, 2): 2, some_goods(number + 1, 2): 2, some_goods(number + 2, 3): 1}
  # A little under the price of the energy, so that land without end is not gold without end
  fair_pay(wants): >
    floor(2.2 * sum(n * 2.5 ** (prefab(name).tier - 1) * (5 if ingredients(name) else 1) for name, n in items(wants)))
  made_up_as(number, character, wants): >
    {'name': number, 'from': character.name, 'thread': character.thread, 'wants': wants, 'gold': fair_pay(wants),
    'energy': 0, 'gift': '', 'why': one_of(character.whys, isle, number), 'lines': []}
  made_up(number): >
    made_up_as(number, one_of([p for p in pretexts if p.thread == threads[number % 3]], isle, -number),
    wants_like((sea_seed + isle + 2 * number) % 5, number))

events:
  isle_request_done: [number]

rules:
  cast_the_dice:
    when: [started, upgraded]
    if: not sea_seed
    do: [set: {sea_seed: "floor(between(1, 1000000000))"}]
  isle_request_done:
    when: isle_request_done
    do:
      - set: {isle_requests: "[number for number in isle_requests if number != event.number]"}
      - if: isle_done
        do:
          - set: {charted: "max(charted, isle)"}
          - add: {tally: {isles: 1}}
          - emit: {event: granted, with: {chapter: 0}}
          - emit: {event: reward, with: {prefab: "'silver_chest'", at: "in_world([270, 200])"}}
          - float: {text: "{isle_title(isle)} is charted!", at: "in_world([270, 330])", style: banner, seconds: 2.4, alone: true}
          - emit: {event: offer_voyage, delay: 3}

levels:
  horizon:
    repeats: true
    fog_price: 5
    fog_rise: 12
    entities:
      board:
        grid: {widest: 2000}
        camera: {least: 0.4, reach: [720, 560]}
        island: {without: shore}
    rules:
      shape_the_land:
        when: started
        let: {weather: climate(isle), shape: outline(isle), columns: isle_columns(isle), rows: isle_rows(isle)}
        do:
          - set: {twists: isle_twists(isle), isle_goods: isle_chains, isle_requests: "range(0, 9)"}
          - change:
              target: board
              set:
                grid.columns: columns
                grid.rows: rows
                island.seed: sea_seed + isle
                island.tiles: weather.tiles
                island.grass: weather.grass
                island.cliff: weather.cliff
                island.beach: weather.beach
                island.shallows: weather.shallows
                island.deep: weather.deep
          - let:
              home: "[floor((1 + shape.home[0]) * columns / 2), floor((1 + shape.home[1]) * rows / 2)]"
              # Only what can be walked to from there
              land: >
                flood(home, distance(it, home) < 3 or is_land(shape.name, (2 * it.x + 1) / columns - 1,
                (2 * it.y + 1) / rows - 1, noise(it / 2.2, sea_seed + isle)))
          - change: {target: board, set: {grid.holes: "[cell for cell in cells() if cell not in land]"}}
          - each: land
            let: {roll: "scatter(sea_seed, isle, it.x, it.y)", key: it.x * 100 + it.y, open: "distance(it, home) < 2.5"}
            do:
              - {if: roll > 0.93 and 'tide' in twists, spawn: {prefab: tide_mark, cell: it}}
              - {if: 0.86 < roll < 0.92 and 'vents' in twists, spawn: {prefab: vent, cell: it}}
              - {if: roll < 0.14, spawn: {prefab: "tiers(one_of(isle_goods[:4], isle, key))[1]", cell: it}}
              - if: not open
                do:
                  - if: 0.14 <= roll < 0.2
                    spawn: {prefab: "one_of(['coin_stack', 'wicker_hamper', 'spark_berry', 'amulet_shard'], isle, key)", cell: it}
                  - {if: 0.08 < roll < 0.28, spawn: {prefab: "one_of(weather.obstacles, isle, -key)", cell: it}}
                  - {if: 0.28 <= roll < 0.31, spawn: {prefab: wooden_chest, cell: it}}
                  - spawn: {prefab: "'sealed_fog' if 0.28 <= roll < 0.31 else 'fog'", cell: it}
      plant:
        when: started
        let:
          spots: "[spot for spot in lawn(46) if not any(cell_at(spot - [0, up]) for up in [30, 60])]"
          site: "min(spots, key=distance(it, open_land[0] - [0, 200]))"
        do:
          - spawn: {prefab: landmark(isle), at: site, data: {chapter: 0}}
          - each: "sorted(spots, key=scatter(sea_seed, isle, it.x, it.y))[:24]"
            if: distance(it, site) > 70
            do: [spawn: {prefab: "one_of(climate(isle).plants, isle, it.x)", at: it}]
