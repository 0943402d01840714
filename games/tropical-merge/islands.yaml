# The three islands, and how their land is won. Each keeps its own board.
variables:
  opened: 0      # clouds lifted on this island
  fog_price: 1   # in stars; it rises with every third cloud
  decorations: {type: set, scope: profile}

prefabs:
  building:   # A ruin until its chapter is done.
    radius: 56
    tags: building
    figure: "it.prefab + ('' if quest >= 5 * it.data.chapter else '_ruin')"
  decoration:   # A sign until it is bought.
    radius: 30
    figure: "it.prefab if it.prefab in decorations else 'plot_sign'"
  beach_hut: {extends: building, data: {chapter: 1}}
  dock: {extends: building, data: {chapter: 2}}
  fruit_stall: {extends: building, radius: 48, data: {chapter: 3}}
  lighthouse: {extends: building, data: {chapter: 4}}
  stilt_house: {extends: building, data: {chapter: 5}}
  juice_bar: {extends: building, radius: 48, data: {chapter: 6}}
  boathouse: {extends: building, data: {chapter: 7}}
  shell_fountain: {extends: building, radius: 50, data: {chapter: 8}}
  stone_shrine: {extends: building, radius: 48, data: {chapter: 9}}
  bandstand: {extends: building, radius: 48, data: {chapter: 10}}
  windmill: {extends: building, data: {chapter: 11}}
  family_lodge: {extends: building, data: {chapter: 12}}
  tiki_torch: {extends: decoration}
  hammock: {extends: decoration}
  flamingo: {extends: decoration}
  parasol: {extends: decoration}
  turtle_statue: {extends: decoration}
  flower_arch: {extends: decoration}
  campfire: {extends: decoration}
  lantern_post: {extends: decoration}
  parrot_perch: {extends: decoration}
  palm: {radius: 40, figure: {sway: {grow: 0.012, seconds: 4}}}
  tall_palm: {extends: palm}
  bush: {radius: 20, figure: }
  fern: {extends: bush}
  flower_patch: {extends: bush}
  boulder: {extends: bush}
  volcano: {radius: 66, figure: }
  mascot:   # The present season's last tier.
    radius: 30
    figure: "tiers(season)[-1] if season else ''"

entities:
  board:
    island:
      shore: [[-10, -272], [140, -258], [268, -180], [346, -16], [290, 84], [172, 160], [62, 244],
              [-50, 276], [-196, 206], [-338, 66], [-318, -84], [-196, -214]]
      tiles: ["#f8dba0", "#efc987"]

tables:
  islands:
    columns: {title: text, opens: number, emblem: text}   # `opens` after so many requests
    rows:
      banana_cay: {title: Banana Cay, opens: 0, emblem: lighthouse}
      pearl_lagoon: {title: Pearl Lagoon, opens: 20, emblem: shell_fountain}
      ember_peak: {title: Ember Peak, opens: 40, emblem: volcano}

levels:
  banana_cay:
    map: |
      $F  F   Lwf f   cvF F
      F   f   f   bwf f   tvF
      f   b   .   b   f   F
      bwf .   .   .   twf f
      f   .   b   .   f   Bvf
      Bwf f   f   bwf f   f
      A   svf f   f   Lvf A
      cA  A   HwA A   A   $A
    place:
      - {prefab: beach_hut, at: [176, 382]}
      - {prefab: dock, at: [432, 706]}
      - {prefab: fruit_stall, at: [78, 458]}
      - {prefab: lighthouse, at: [436, 390]}
      - {prefab: tiki_torch, at: [496, 456]}
      - {prefab: hammock, at: [96, 686]}
      - {prefab: flamingo, at: [318, 730]}
      - {prefab: mascot, at: [160, 730]}
      - {prefab: [palm, tall_palm], at: [266, 334], to: [360, 342], count: 2}
      - {prefab: [bush, flower_patch], at: [28, 512], to: [84, 388], count: 2}
      - {prefab: [fern, boulder], at: [30, 630], to: [500, 586], count: 2}
  pearl_lagoon:
    fog_price: 4
    entities:
      board:
        island:
          shore: [[20, -262], [190, -246], [300, -150], [344, -4], [276, 104], [160, 166], [56, 250],
                  [-70, 274], [-214, 196], [-340, 60], [-330, -100], [-170, -226]]
          tiles: ["#fbe3c4", "#f3d0aa"]
          grass: "#3fd07a"
          beach: "#ffe9d2"
          shallows: "#8ffbe4"
          deep: "#12bfd6"
    map: |
      $A  A   Rvf f   A   cA
      A   f   f   pwf f   f
      f   .   p   .   .   svf
      Cwf p   .   .   .   f
      f   .   .   p   .   f
      f   .   .   .   .   Rwf
      A   Hvf f   swf f   A
      $A  A   f   f   Lvf A
    place:
      - {prefab: stilt_house, at: [176, 394]}
      - {prefab: juice_bar, at: [74, 468]}
      - {prefab: boathouse, at: [430, 712]}
      - {prefab: shell_fountain, at: [440, 392]}
      - {prefab: parasol, at: [304, 736]}
      - {prefab: turtle_statue, at: [96, 686]}
      - {prefab: flower_arch, at: [494, 466]}
      - {prefab: mascot, at: [160, 730]}
      - {prefab: [tall_palm, palm], at: [270, 338], to: [360, 346], count: 2}
      - {prefab: [flower_patch, flower_patch], at: [28, 512], to: [96, 388], count: 2}
      - {prefab: [bush, fern], at: [30, 630], to: [500, 586], count: 2}
  ember_peak:
    fog_price: 7
    entities:
      board:
        island:
          shore: [[0, -300], [160, -276], [280, -176], [348, -10], [312, 110], [200, 214], [60, 262],
                  [-60, 276], [-200, 204], [-338, 66], [-322, -96], [-190, -236]]
          tiles: ["#f2cb92", "#e8b97a"]
          grass: "#8cc832"
          cliff: "#8a4a3a"
          beach: "#e0a878"
          shallows: "#4fdcf0"
          deep: "#1a6fdc"
    map: |
      $A  A   Mvf f   A   $A
      A   uwf f   f   Uvf f
      f   .   u   .   .   f
      Rvf u   .   .   .   uwf
      f   .   .   u   .   f
      f   .   .   .   .   Cvf
      A   f   Lwf f   Hwf A
      $A  A   f   f   A   cA
    place:
      - {prefab: volcano, at: [286, 318]}
      - {prefab: stone_shrine, at: [70, 462]}
      - {prefab: bandstand, at: [446, 690]}
      - {prefab: windmill, at: [440, 390]}
      - {prefab: family_lodge, at: [168, 388]}
      - {prefab: campfire, at: [326, 730]}
      - {prefab: lantern_post, at: [498, 462]}
      - {prefab: parrot_perch, at: [96, 686]}
      - {prefab: mascot, at: [160, 730]}
      - {prefab: [boulder, palm], at: [84, 380], to: [370, 346], count: 2}
      - {prefab: [fern, boulder], at: [30, 630], to: [500, 596], count: 2}

events:
  clear: [growth]
  lift: [cloud]

rules:
  clear_beside_merge:
    when: merged
    each: blockers(event.parts)
    if: "'growth' in it.tags"
    do: [emit: {event: clear, with: {growth: it}}]
  clear_with_energy:
    when: tapped
    about: growth
    let: {cost: "growth.data.energy / (2 if 'koa' in friends else 1)"}
    if: energy >= cost
    do: [emit: {event: clear, with: {growth: growth}}, add: {energy: -cost}]
    else: [emit: {event: say, with: {text: Not enough energy}}]
  clear:
    when: clear
    do:
      - remove: event.growth
      - add: {tally: {cleared: 1}}
      - burst: {effect: leaves, at: event.growth.at}
      - sound: {name: clear, at: event.growth.at}
  try_cloud:
    when: tapped
    about: fog
    let:
      why_not: >
        'Open the land beside it first' if fog not in frontier()
        else 'Reach a higher level first' if player_level < fog.data.level
        else 'This cloud needs an amulet' if amulets < fog.data.amulets
        else 'Merge to earn more stars' if stars < fog_price else ''
    if: why_not
    do: [emit: {event: say, with: {text: "{why_not}"}}]
    else: [emit: {event: lift, with: {cloud: fog}}]
  lift:
    when: lift
    do:
      - remove: event.cloud
      - add: {stars: -fog_price, amulets: -event.cloud.data.amulets, opened: 1, tally: {clouds: 1}}
      - {if: opened % 3 == 0, add: {fog_price: 1}}
      - burst: {effect: puffs, at: event.cloud.at}
      - sound: {name: unveil, at: event.cloud.at}
  note_what_is_here:
    when: [started, clear, lift]
    each: unblocked('item')
    do: [add: {found: it.prefab}]
