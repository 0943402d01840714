# Every item, what lies over tiles, and the letters that maps write them with.
prefabs:
  item:
    radius: 29
    tags: item
    piece:
    figure: {offset: [0, 5]}
    data: {gold: 0, amulets: 0, energy: 0}   # what a tap on it collects
  collectable: {extends: item, tags: [item, collectable]}

  weeds:
    radius: 30
    tags: growth
    blocker: {shade: "#2f7a2a73"}
    figure:
    data: {energy: 2}
  vines: {extends: weeds, data: {energy: 6}}
  fog:
    radius: 26
    tags: fog
    blocker: {shade: "#6fb8ffd9"}
    figure: {model: cloud, opacity: 0.7, sway: {by: [2.5, 1], seconds: 5}}
    data: {level: 0, amulets: 0}   # what it needs besides stars
  far_fog: {extends: fog, data: {level: 5}}
  sealed_fog: {extends: fog, data: {amulets: 1}}

  lisa: {radius: 50, figure: {picture: lisa.svg}}
  koa: {extends: lisa, figure: {picture: koa.svg}}
  marina: {extends: lisa, figure: {picture: marina.svg}}
  tavita: {extends: lisa, figure: {picture: tavita.svg}}

chains:
  fruit:
    each: {extends: item}
    tiers: {banana, banana_bunch, fruit_basket, tiki_totem}
  wood:
    each: {extends: item}
    tiers: {twig, log, plank_stack, crate, rowing_boat, sailboat}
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
  music:
    each: {extends: item}
    tiers: {maraca, bongo, ukulele, steel_drum, gramophone}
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
  winter:
    each: {extends: collectable}
    tiers:
      snowflake: {data: {energy: 1}}
      candy_cane: {data: {energy: 4}}
      present: {data: {energy: 14}}
      snowman: {data: {energy: 50}}
  summer:
    each: {extends: collectable}
    tiers:
      ice_lolly: {data: {gold: 4}}
      pinwheel: {data: {gold: 15}}
      kite: {data: {gold: 55}}
      firework: {data: {gold: 200}}

legend:
  w: weeds
  v: vines
  f: fog
  F: far_fog
  A: sealed_fog
  b: banana
  B: banana_bunch
  t: twig
  L: log
  s: seashell
  H: hibiscus
  p: pebble
  R: rock_pile
  C: coconut_half
  u: spade
  U: beach_ball
  M: bongo
  c: coin_stack
  $: coin_pouch
