# What the calendar brings: three daily tasks, a daily gift and seasons. And the achievements.
variables:
  day: {start: "", scope: profile}
  dailies: {type: list, scope: profile}     # the names of today's tasks
  tally_at_dawn: {type: map, scope: profile}
  claimed_today: {type: set, scope: profile}   # tasks, and `gift`
  achieved: {type: set, scope: profile}
  season: {start: "", scope: profile}       # the chain that merges drop for now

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
      gardener: {text: Clear 12 weeds or vines, deed: cleared, goal: 12, energy: 25}
      helpful: {text: Finish 20 requests, deed: requests, goal: 20, energy: 30}
      hero: {text: Finish 60 requests, deed: requests, goal: 60, energy: 100}
      collector: {text: Collect 25 treasures, deed: collected, goal: 25, energy: 30}
      decorator: {text: Buy 3 decorations, deed: ornaments, goal: 3, energy: 40}
  seasons:   # Named after their chains. Dates are month and day; a range may span the new year.
    columns: {title: text, first: text, last: text}
    rows:
      winter: {title: Snow on the Palms, first: 12-10, last: 01-06}
      summer: {title: Kite Festival, first: 07-01, last: 07-31}

entities:
  calendar:
    timer: {seconds: 0.25, repeat: true}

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
          season: >
            ([s.name for s in seasons if (s.first <= day[5:] <= s.last if s.first <= s.last
            else not s.last < day[5:] < s.first)] + [''])[0]
  seasonal_drop:
    when: merged
    if: season and event.prefab not in tiers(season) and chance(0.12)
    do: [emit: {event: reward, with: {prefab: "tiers(season)[0]", at: event.at}}]
