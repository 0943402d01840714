# What the calendar brings: three daily tasks, a daily gift and seasons. And the achievements.
variables:
  day: {start: "", scope: profile}
  dailies: {type: list, scope: profile}     # the names of today's tasks
  tally_at_dawn: {type: map, scope: profile}
  claimed_today: {type: set, scope: profile}   # tasks, and `gift`
  achieved: {type: set, scope: profile}
  season: {start: "", scope: profile}       # the chain that merges drop for now
  cheer: {start: 0, scope: profile}         # what has been collected of it
  prizes_won: {start: 0, scope: profile}    # of its three

tables:
  daily_tasks:
    columns: {text: text, deed: text, goal: number, gold: number}
    rows:
      merge: {text: Merge 20 times, deed: merges, goal: 20, gold: 30}
      merge_more: {text: Merge 45 times, deed: merges, goal: 45, gold: 60}
      five: {text: Make 3 merges of five, deed: big_merges, goal: 3, gold: 40}
      spawn: {text: Spawn 50 items, deed: spawns, goal: 50, gold: 35}
      request: {text: Finish 2 requests, deed: requests, goal: 2, gold: 40}
      collect: {text: Collect 3 treasures, deed: collected, goal: 3, gold: 25}
  achievements:
    columns: {text: text, deed: text, goal: number, energy: number}
    rows:
      first_steps: {text: Merge 10 times, deed: merges, goal: 10, energy: 10}
      old_hand: {text: Merge 200 times, deed: merges, goal: 200, energy: 40}
      master: {text: "Merge 1,000 times", deed: merges, goal: 1000, energy: 100}
      high_five: {text: Make a merge of five, deed: big_merges, goal: 1, energy: 10}
      thrifty: {text: Make 50 merges of five, deed: big_merges, goal: 50, energy: 60}
      clear_skies: {text: Lift 10 clouds, deed: clouds, goal: 10, energy: 5}
      explorer: {text: Lift 60 clouds, deed: clouds, goal: 60, energy: 60}
      gardener: {text: Clear 12 obstacles, deed: cleared, goal: 12, energy: 25}
      helpful: {text: Finish 20 requests, deed: requests, goal: 20, energy: 30}
      hero: {text: Finish 60 requests, deed: requests, goal: 60, energy: 100}
      collector: {text: Collect 25 treasures, deed: collected, goal: 25, energy: 30}
      tireless: {text: Finish 200 requests, deed: requests, goal: 200, energy: 150}
      maker: {text: Craft 10 things, deed: crafted, goal: 10, energy: 40}
      farmer: {text: Tap producers 50 times, deed: produced, goal: 50, energy: 30}
      finder: {text: Open 15 chests, deed: chests, goal: 15, energy: 30}
      builder: {text: Upgrade buildings 5 times, deed: upgrades, goal: 5, energy: 50}
      voyager: {text: Chart 3 new islands, deed: isles, goal: 3, energy: 150}
      decorator: {text: Buy 3 decorations, deed: ornaments, goal: 3, energy: 40}
  seasons:   # Named after their chains. Dates are month and day; a range may span the new year.
    columns: {title: text, first: text, last: text, keepsake: text}
    rows:
      spring: {title: Blossom Days, first: 04-01, last: 04-30, keepsake: flower_arch}
      summer: {title: Kite Festival, first: 07-01, last: 07-31, keepsake: wind_sock}
      autumn: {title: Lantern Harvest, first: 10-10, last: 11-05, keepsake: lantern_tree}
      winter: {title: Snow on the Palms, first: 12-10, last: 01-06, keepsake: snow_globe}

formulas:
  done_today(task): deeds(task.deed) - get(tally_at_dawn, task.deed, 0)
  task_due(task): task.name in dailies and task.name not in claimed_today and done_today(task) >= task.goal
  medal_due(medal): medal.name not in achieved and deeds(medal.deed) >= medal.goal
  news_today: "'gift' not in claimed_today or any(task_due(task) for task in daily_tasks)"
  news_of_medals: any(medal_due(medal) for medal in achievements)
  season_on(date): >
    ([s.name for s in seasons if (s.first <= date <= s.last if s.first <= s.last
    else not s.last < date < s.first)] + [''])[0]
  cheer_goals: "[10, 40, 100]"
  prizes: "['wooden_chest', 'silver_chest', row(seasons, season).keepsake]"

rules:
  new_day:
    when: [started, rang]
    if: today() != day
    do:
      - set:
          day: today()
          dailies: "[task.name for task in sample(daily_tasks, 3)]"
          tally_at_dawn: tally
          claimed_today: []
      - if: season_on(day[5:]) != season
        set: {season: "season_on(day[5:])", cheer: 0, prizes_won: 0}
  seasonal_drop:
    when: merged
    if: season and event.prefab not in tiers(season) and chance(0.12)
    do: [emit: {event: windfall, with: {prefab: "tiers(season)[0]", at: event.at}}]
  gather_cheer:
    when: tapped
    about: collectable
    if: collectable.chain == season
    do:
      - add: {cheer: "[1, 4, 14, 50][collectable.tier - 1]"}
      - each: "[place for place in range(prizes_won, 3) if cheer >= cheer_goals[place]]"
        let: {prize: "prizes[it]"}
        do:
          - if: it < 2
            do: [emit: {event: reward, with: {prefab: prize, at: event.at}}]
            else: [emit: {event: acquire, with: {prefab: prize}}]
          - add: {prizes_won: 1}
          - float: {text: "Festival prize: {title(prize)}!", at: "in_world([270, 330])", style: remark, seconds: 2.4, alone: true}
          - sound: fanfare
