# Lisa's requests: those of the story, and then made-up ones for ever.
variables:
  quest: {start: 0, scope: profile}       # how many are done
  wish: {type: map, scope: profile}       # the present one, shaped like a row of `quests`
  chains_met: {type: set, start: [fruit], scope: profile}
  chains_in_play: {start: [fruit], scope: profile}   # what is dealt: the wish's chain first
  friends: {type: set, scope: profile}
  plural_endings: {start: {banana_bunch: es, conch: es, hibiscus: es, bricks: "", fish: "", swordfish: ""}}
  script: {type: list}                    # the lines still to be said, each a speaker and words

tables:
  helpers:
    columns: {joins: number, ability: text}
    rows:
      koa: {joins: 8, ability: Weeds and vines take half the energy}
      marina: {joins: 23, ability: One spawn in five is free}
      tavita: {joins: 38, ability: Requests pay a quarter more gold}

events:
  give:
  next_wish:
  next_line:
  after_talk:

rules:
  first_wish:
    when: started
    do: [emit: next_wish]
  story_wish:
    when: next_wish
    if: quest < count(quests)
    do: [set: {wish: "quests[quest]"}]
  made_up_wish:
    when: next_wish
    if: quest >= count(quests)
    do:
      - let: {item: "tiers(pick(chains_met))[pick([1, 2, 2, 3])]"}
      - set:
          wish:
            want: item
            count: 5 - prefab(item).tier
            gold: "[0, 0, 35, 55, 75][prefab(item).tier]"
            energy: 5
            gift: "pick({'coin_stack': 2, 'amulet_shard': 1, '': 4})"
            why: pick(['A neighbour asked so nicely.', 'For the evening feast.', 'The ferry leaves soon.'])
            lines: []
  follow_wish:
    when: next_wish
    let: {wanted: prefab(wish.want).chain}
    do:
      - if: wanted not in chains_met
        do:
          - float: {text: "New: {prefab(tiers(wanted)[0]).title}!", at: [270, 330], style: banner, seconds: 2.4, alone: true}
          - sound: fanfare
      - add: {chains_met: wanted}
      - set: {chains_in_play: "([wanted] + [chain for chain in chains_in_play if chain != wanted])[:3]"}
  give:
    when: give
    let: {pay: "floor(wish.gold * (1.25 if 'tavita' in friends else 1))"}
    do:
      - remove: "unblocked(wish.want)[:wish.count]"
      - add: {gold: pay, energy: wish.energy, score: 5 * pay, quest: 1, tally: {requests: 1}}
      - {if: wish.gift, emit: {event: reward, with: {prefab: wish.gift, at: [270, 200]}}}
      - set: {script: wish.lines, friends: "[h.name for h in helpers if quest >= h.joins]"}
      - if: script
        do: [open: talk]
        else: [float: {text: "+{pay} gold", at: [430, 250], style: points}]
      - emit: next_wish
      - sound: claim
  restore:
    when: give
    each: tagged('building')
    if: quest == 5 * it.data.chapter
    do:
      - burst: {effect: party, at: it.at, scale: 1.5}
      - burst: {effect: puffs, at: it.at, scale: 1.6}
      - sound: build
  next_line:
    when: next_line
    do:
      - set: {script: "script[1:]"}
      - {if: not script, close: talk}
      - {if: not script, emit: after_talk}
      - sound: talk
  offer_voyage:
    when: after_talk
    if: any(quest == island.opens for island in islands)
    do: [open: chart, sound: fanfare]
