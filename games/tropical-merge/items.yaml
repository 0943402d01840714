# Every item, by its chain. A chain's role is the prefab that its tiers extend.
prefabs:
  item:
    radius: 29
    tags: item
    piece:
    figure: {offset: [0, 5]}
    data: {role: goods, spent: 0, gold: 0, amulets: 0, energy: 0}   # the last three are what a tap collects
  craft: {extends: item, data: {role: craft}}
  collectable: {extends: item, tags: [item, collectable], data: {role: collectable}}
  chest: {extends: item, tags: [item, chest], data: {role: chest}}
  producer: {extends: item, tags: [item, producer], data: {role: producer}}
  tool: {extends: item, tags: [item, tool], data: {role: tool}}
  creature:
    extends: item
    tags: [item, creature]
    figure: {sway: {grow: 0.035, seconds: 1.3}}
    data: {role: creature}
  fallen_star:
    extends: item
    piece: {wild: true}
    figure: {sway: {by: [0, 2], seconds: 1.6}}
    data: {role: joker}

chains:
  # What Spawn Item deals
  fruit:
    each: {extends: item}
    tiers: {banana, banana_bunch, fruit_basket, tiki_totem}
  wood:
    each: {extends: item}
    tiers: {twig, log, plank_stack, crate, rowing_boat, sailboat}
  harvest:
    each: {extends: item}
    tiers: {lime, mango, pineapple, watermelon, fruit_cart}
  shells:
    each: {extends: item}
    tiers: {seashell, conch, pearl_clam, pearl_necklace, shell_crown}
  flowers:
    each: {extends: item}
    tiers: {sprout, hibiscus, flower_pot, bouquet, lei}
  stone:
    each: {extends: item}
    tiers: {pebble, rock_pile, bricks, stone_pillar, stone_lantern, stone_head}
  coconuts:
    each: {extends: item}
    tiers: {coconut, coconut_half: {title: Coconut Bowl}, coconut_drink, sundae, layer_cake}
  fishing:
    each: {extends: item}
    tiers: {fish_hook, bobber, fish, fish_bucket, swordfish}
  beach:
    each: {extends: item}
    tiers: {spade, beach_ball, sandcastle, surfboard, deck_chair}
  pottery:
    each: {extends: item}
    tiers: {clay_lump, clay_bowl, clay_jug, painted_vase, great_urn}
  music:
    each: {extends: item}
    tiers: {maraca, bongo, ukulele, steel_drum, gramophone}
  reeds:
    each: {extends: item}
    tiers: {reed, reed_bundle, woven_mat, straw_hat, peacock_chair}
  mushrooms:
    each: {extends: item}
    tiers: {button_mushroom, toadstool, mushroom_cluster, glowcap, mushroom_house}
  lights:
    each: {extends: item}
    tiers: {candle, firefly_jar, paper_lantern, storm_lamp, chandelier}
  ice:
    each: {extends: item}
    tiers: {ice_cube, icicle, snowball_pile, igloo, ice_swan}
  tea:
    each: {extends: item}
    tiers: {tea_leaf, teacup, teapot, cake_stand, samovar}
  wool:
    each: {extends: item}
    tiers: {yarn_ball, mitten, bobble_hat, jumper, patchwork_quilt}
  post:
    each: {extends: item}
    tiers: {quill, letter, parcel, postbox, hot_air_balloon}
  coral:
    each: {extends: item}
    tiers: {coral_sprig, sea_fan, starfish, coral_garden, aquarium}
  crystals:
    each: {extends: item}
    tiers: {crystal_chip, amethyst, geode, crystal_spire, crystal_ball}
  navigation:
    each: {extends: item}
    tiers: {magnifier, compass, spyglass, globe, telescope}

  # Made from two different things: see `recipes`
  birdhouses:
    each: {extends: craft}
    tiers: {bird_feeder, birdhouse, dovecote}
  shellwork:
    each: {extends: craft}
    tiers: {shell_chime, shell_mirror, shell_harp}
  gardens:
    each: {extends: craft}
    tiers: {rockery, bonsai, zen_garden}
  smoothies:
    each: {extends: craft}
    tiers: {banana_smoothie, punch_bowl, juice_fountain}
  grills:
    each: {extends: craft}
    tiers: {fish_skewer, fish_platter, barbecue}
  suppers:
    each: {extends: craft}
    tiers: {mushroom_soup, mushroom_pie, cauldron}
  sledges:
    each: {extends: craft}
    tiers: {ice_skate, sledge, ice_yacht}
  stargazing:
    each: {extends: craft}
    tiers: {star_lamp, moon_mobile, orrery}

  # Producers
  banana_trees:
    each: {extends: producer, data: {gives: fruit}}
    tiers: {banana_shoot, banana_plant, banana_tree, banana_grove}
  woodyards:
    each: {extends: producer, data: {gives: wood}}
    tiers: {chopping_block, sawhorse, workbench, sawmill}
  rock_pools:
    each: {extends: producer, data: {gives: shells}}
    tiers: {sand_pail, rock_pool, oyster_bed, sea_grotto}
  nurseries:
    each: {extends: producer, data: {gives: flowers}}
    tiers: {watering_can, flower_bed, beehive, greenhouse}
  quarries:
    each: {extends: producer, data: {gives: stone}}
    tiers: {gravel_sack, wheelbarrow, mine_cart, quarry_crane}
  spinners:
    each: {extends: producer, data: {gives: wool}}
    tiers: {knitting_basket, spinning_wheel, loom, alpaca}

  # Creatures
  crabs:
    each: {extends: creature, data: {gives: coins}}
    tiers: {tiny_crab, hermit_crab, fiddler_crab, king_crab}
  parrots:
    each: {extends: creature, data: {gives: sparks}}
    tiers: {speckled_egg, parrot_chick, lorikeet, macaw}
  turtles:
    each: {extends: creature, data: {gives: charms}}
    tiers: {turtle_egg, hatchling, sea_turtle, island_turtle}
  frogs:
    each: {extends: creature, data: {gives: chests}}
    tiers: {frogspawn, tadpole, tree_frog, frog_prince}
  penguins:
    each: {extends: creature, data: {gives: flotsam}}
    tiers: {blue_egg, penguin_chick, rockhopper, emperor_penguin}

  # Tools, each with the tag of what it clears
  axes:
    each: {extends: tool, data: {clears: woody}}
    tiers: {stone_axe, hatchet, felling_axe}
  picks:
    each: {extends: tool, data: {clears: lava_rock}}
    tiers: {chisel, pickaxe, golden_pickaxe}
  fires:
    each: {extends: tool, data: {clears: frost}}
    tiers: {matchbox, fire_torch, brazier}

  # Chests
  chests:
    each: {extends: chest}
    tiers:
      wicker_hamper: {data: {holds: 2}}
      wooden_chest: {data: {holds: 4}}
      silver_chest: {data: {holds: 7}}
      royal_chest: {data: {holds: 14}}
  flotsam:
    each: {extends: chest}
    tiers:
      drift_bottle: {data: {holds: 1}}
      floating_barrel: {data: {holds: 4}}
      captains_trunk: {title: Captain's Trunk, data: {holds: 12}}

  # Collected by a tap. The last four belong to the seasons.
  coins:
    each: {extends: collectable}
    tiers:
      coin: {data: {gold: 2}}
      coin_stack: {data: {gold: 8}}
      coin_pouch: {data: {gold: 30}}
      treasure_chest: {data: {gold: 110}}
  charms:
    each: {extends: collectable}
    tiers:
      amulet_shard: {data: {amulets: 1}}
      jade_amulet: {data: {amulets: 4}}
      moon_amulet: {data: {amulets: 14}}
      sun_amulet: {data: {amulets: 50}}
  sparks:
    each: {extends: collectable}
    tiers:
      spark_berry: {data: {energy: 3}}
      berry_cluster: {data: {energy: 10}}
      energy_juice: {data: {energy: 32}}
      lightning_jar: {data: {energy: 100}}
  winter:
    each: {extends: collectable}
    tiers:
      snowflake: {data: {energy: 1}}
      candy_cane: {data: {energy: 4}}
      present: {data: {energy: 14}}
      snowman: {data: {energy: 50}}
  spring:
    each: {extends: collectable}
    tiers:
      blossom: {data: {energy: 1}}
      painted_egg: {data: {energy: 4}}
      bunny: {data: {energy: 14}}
      maypole: {data: {energy: 50}}
  summer:
    each: {extends: collectable}
    tiers:
      ice_lolly: {data: {gold: 4}}
      pinwheel: {data: {gold: 15}}
      kite: {data: {gold: 55}}
      firework: {data: {gold: 200}}
  autumn:
    each: {extends: collectable}
    tiers:
      acorn: {data: {gold: 4}}
      toffee_apple: {data: {gold: 15}}
      pumpkin_lantern: {data: {gold: 55}}
      scarecrow: {data: {gold: 200}}

tables:
  families:   # The chains, in the order of the book
    columns: {title: text}
    rows:
      fruit: {title: Fruit}
      wood: {title: Wood}
      harvest: {title: Harvest}
      shells: {title: Shells}
      flowers: {title: Flowers}
      stone: {title: Stone}
      coconuts: {title: Coconuts}
      fishing: {title: Fishing}
      beach: {title: Beach}
      pottery: {title: Pottery}
      music: {title: Music}
      reeds: {title: Reeds}
      mushrooms: {title: Mushrooms}
      lights: {title: Lights}
      ice: {title: Ice}
      tea: {title: Tea}
      wool: {title: Wool}
      post: {title: The Post}
      coral: {title: Coral}
      crystals: {title: Crystals}
      navigation: {title: Navigation}
      birdhouses: {title: Birdhouses}
      shellwork: {title: Shellwork}
      gardens: {title: Gardens}
      smoothies: {title: Smoothies}
      grills: {title: Grills}
      suppers: {title: Suppers}
      sledges: {title: Sledges}
      stargazing: {title: Stargazing}
      banana_trees: {title: Banana Trees}
      woodyards: {title: Woodyards}
      rock_pools: {title: Rock Pools}
      nurseries: {title: Nurseries}
      quarries: {title: Quarries}
      spinners: {title: Spinners}
      crabs: {title: Crabs}
      parrots: {title: Parrots}
      turtles: {title: Turtles}
      frogs: {title: Frogs}
      penguins: {title: Penguins}
      axes: {title: Axes}
      picks: {title: Picks}
      fires: {title: Fires}
      chests: {title: Chests}
      flotsam: {title: Flotsam}
      coins: {title: Coins}
      charms: {title: Charms}
      sparks: {title: Energy}
      winter: {title: Winter}
      spring: {title: Spring}
      summer: {title: Summer}
      autumn: {title: Autumn}
  recipes:   # Either one, dropped on the other, gives the chain's first tier.
    columns: {of: list}
    rows:
      birdhouses: {of: [log, banana_bunch]}
      shellwork: {of: [log, conch]}
      gardens: {of: [rock_pile, hibiscus]}
      smoothies: {of: [banana_bunch, coconut_half]}
      grills: {of: [bobber, log]}
      suppers: {of: [toadstool, clay_bowl]}
      sledges: {of: [icicle, log]}
      stargazing: {of: [amethyst, firefly_jar]}

formulas:
  title(name): prefab(name).title
  role(chain): prefab(tiers(chain)[0]).data.role
  owned(name): count(unblocked(name))
