# Requests come in three threads, each with its own characters, and each has one open at a time.
# The save holds the names of rows. Those of an uncharted island are numbers: see horizon.yaml.
variables:
  quest: {start: 0, scope: profile}            # how many of the story's are done
  errands_done: {type: set, scope: profile}
  asked: {type: list, scope: profile}          # for each thread, its open row, or ''
  focus: {start: 0, scope: profile}            # the thread that Spawn Item deals for
  chains_met: {type: set, start: [fruit], scope: profile}
  friends: {type: set, scope: profile}
  talking: ""                                  # the row whose lines are being said
  line: 0

prefabs:
  lisa: {radius: 50, figure: {picture: lisa.svg}}
  koa: {extends: lisa, figure: {picture: koa.svg}}
  marina: {extends: lisa, figure: {picture: marina.svg}}
  tavita: {extends: lisa, figure: {picture: tavita.svg}}
  gran: {extends: lisa, figure: {picture: gran.svg}}
  admiral: {extends: lisa, figure: {picture: admiral.svg}}
  barnaby: {extends: lisa, figure: {picture: barnaby.svg}}
  wren: {extends: lisa, figure: {picture: wren.svg}}
  sigrid: {extends: lisa, figure: {picture: sigrid.svg}}
  orin: {extends: lisa, figure: {picture: orin.svg}}

tables:
  chapters:   # Five requests of the story each. The rows of these two tables are in story/.
    columns: {title: text}
  quests:     # An errand `opens` after so many of the story's.
    columns: {from: text, thread: text, opens: number, wants: map, gold: number, energy: number,
              gift: text, why: text, lines: list}
  helpers:
    columns: {joins: number, ability: text}
    rows:
      koa: {joins: 8, ability: Clearing takes half the energy}
      marina: {joins: 23, ability: One spawn in five is free}
      tavita: {joins: 38, ability: Requests pay a quarter more}
      wren: {joins: 63, ability: Producers recharge twice as fast}
      sigrid: {joins: 83, ability: Tools last twice as long}
      orin: {joins: 103, ability: Clouds cost a quarter less}

formulas:
  threads: "['story', 'crew', 'neighbours']"
  story_length: 5 * count(chapters)
  next_errand(thread): >
    [q.name if quest >= q.opens else '' for q in quests if q.thread == thread and q.name not in errands_done]
  wishes: >   # the open requests
    [made_up(isle_next(place)[0]) if isle_next(place) else row(quests, name)
    for place, name in enumerate(asked) if name or isle_next(place)]
  asker(wish): wish['from']
  pay(wish): "floor(wish.gold * (1.25 if 'tavita' in friends else 1))"
  lacking(wish): "[name for name, number in items(wish.wants) if owned(name) < number]"
  # What a crafted thing is made from, or nothing
  ingredients(name): "row(recipes, prefab(name).chain).of if prefab(name).data.role == 'craft' else []"
  sources(name): "[prefab(part).chain for part in ingredients(name) or [name]]"
  crafts_lacking: "[prefab(name).chain for wish in wishes for name in lacking(wish) if ingredients(name)]"
  wanted: >
    flat([name for name in wish.wants] + flat(ingredients(name) for name in lacking(wish)) for wish in wishes)
  needed(name): max(1, sum(get(wish.wants, name, 0) for wish in wishes))
  # Spawn Item deals from these alone, so all that a request needs can be had.
  chains_in_play: "unique(flat(sources(name) for wish in wishes for name in wish.wants)) or ['fruit']"
  in_hand: "sorted([wish for wish in wishes if lacking(wish)], key=it.thread != threads[focus])[:1]"
  chain_to_deal: >
    ([prefab(min(ingredients(name) or [name], key=owned(it))).chain
    for wish in in_hand for name in lacking(wish)] + chains_in_play)[0]

events:
  give: [wish]
  granted: [chapter]   # a whole number if this has finished one
  next_wish:
  next_line:
  after_talk:
  offer_voyage:

rules:
  first_wish:
    when: started
    do: [emit: next_wish]
  next_wish:
    when: next_wish
    let: {story: "[q.name for q in quests if q.thread == 'story']"}
    do:
      - set:
          asked: "[(names + [''])[0] for names in [story[quest:], next_errand('crew'), next_errand('neighbours')]]"
          friends: "[h.name for h in helpers if quest >= h.joins]"
      - each: "flat([prefab(name).chain] + sources(name) for wish in wishes for name in wish.wants)"
        do: [add: {chains_met: it}]
  give:
    when: give
    let: {wish: event.wish}
    if: wish in wishes and not lacking(wish)
    do:
      - each: items(wish.wants)
        do: [remove: "unblocked(it[0])[:it[1]]"]
      - add: {gold: pay(wish), energy: wish.energy, score: 5 * pay(wish), tally: {requests: 1}}
      - {if: wish.gift, emit: {event: reward, with: {prefab: wish.gift, at: "in_world([270, 200])"}}}
      - float: {text: "+{pay(wish)} gold", at: "in_world([270, 270])", style: points}
      - sound: claim
      - close: all
      - if: wish.lines
        do: [set: {talking: wish.name, line: 0}, open: talk]
      - if: wish.name in isle_requests
        do: [emit: {event: isle_request_done, with: {number: wish.name}}]
      - if: wish.name in asked and wish.thread == 'story'
        do: [add: {quest: 1}, emit: {event: granted, with: {chapter: quest / 5}}]
      - {if: wish.name in asked and wish.thread != 'story', add: {errands_done: wish.name}}
      - emit: next_wish
  next_line:
    when: next_line
    if: talking and line + 1 < count(row(quests, talking).lines)
    do: [add: {line: 1}, sound: talk]
    else: [close: talk, emit: after_talk, sound: talk]
  after_talk:
    when: after_talk
    if: talking and row(quests, talking).thread == 'story' and quest % 5 == 0
    do:
      - if: quest == story_length or any(quest == island.opens for island in islands)
        do: [emit: offer_voyage]
      - emit: {event: frame, delay: 2}
  offer_voyage:
    when: offer_voyage
    if: not dialogs()
    do: [open: chart, sound: fanfare]
