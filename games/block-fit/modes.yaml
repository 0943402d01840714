# Only Rush has chains. There they are the streak, which goes by the clock, so points are multiplied once.
rules:
  count_combo:
    when: cleared
    if: level.mode == 'rush'
    do: [emit: {event: link, with: {at: "board.at + [0, 236 if event.at[1] < board.y else -44]"}}]   # The call-out goes where the streak's does.

modes:
  daily:   # `streak` counts clears in this game, so the days are counted under another name.
    variables:
      second_chance_note: ""
      streak: {scope: level}
      days_running: {start: 0, scope: profile}
    formulas:
      live_streak: days_running if day_number() - streak_day <= 1 else 0
    rules:
      extend_streak: {do: [set: {days_running: live_streak + 1, streak_day: day_number()}]}
    widgets:
      mode_badge: {children: {streak: {children: {days: {text: "{live_streak} {'day' if live_streak == 1 else 'days'}"}}}}}
      result: {children: {streak: {text: "{live_streak} {'day. Come back tomorrow!' if live_streak == 1 else 'days in a row!'}"}}}
  rush:
    variables: {second_chance_note: "", combo_window: 6, combo_pays: true}
    formulas:
      streak_now: combo if time < combo_until else 0
      next_streak: streak_now + 1
    tables:
      ratings: {rows: {B: {least: 400}, A: {least: 1000}, S: {least: 2000}}}
    widgets:
      run:
        children:
          without: pips
          figure: {text: "{'Combo x' + text(combo) if streak_now else 'No combo'}"}
          fuse: {type: bar, at: [76, 0], size: [88, 18], style: fuse, value: "max(0, combo_until - time)", max: combo_window}
      result: {children: {heading: {text: "{'Time!' if out_of_time else 'Out of room'}"}}}
    bot: {pause: 2}   # about a person's pace, since the ratings come from it
