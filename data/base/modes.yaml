# For an endless game: the modes `daily` and `rush`, and a code with which a friend plays the same
# deal. In `rush`, the points that come with a `link` are multiplied, unless `combo_pays` already.
format: 2
extends: [base/combo, base/target]

formulas:
  mode_note: "[]"   # what the badge says

styles:
  mode_badge: {extends: target, text_size: 22}
  rush_clock: {extends: mode_badge, fill: "#1a123c", text_size: 32}

widgets:
  mode_badge:
    before: hint
    type: list
    at: [76, 110]
    rows: mode_note
    children:
      words: {type: label, size: [124, 36], style: mode_badge, text: "{row}"}
  result:
    children:
      verdict:
        type: label
        at: [0, -328]
        size: [420, 46]
        style: mode_badge
        fill: "#1a123c"
        visible: rival
        text: "{'You beat' if score > rival else 'You match' if score == rival else 'Short of'} your friend's {rival:,}"
      ways:
        type: row
        at: [0, 320]
        children:
          modes: {type: button, size: [170, 68], style: quiet_button, icon: modes.svg, text: Modes, do: [request: modes]}
          share:
            extends: modes
            size: [238, 68]
            style: button
            visible: level.mode and deal_code(score)
            icon: share.svg
            text: Challenge
            do: [request: {command: share, code: deal_code(score)}]
      code: {type: label, at: [0, 390], size: [420, 44], style: mode_badge, fill: "#1a123c", visible: level.mode and deal_code(score), text: "Code {deal_code(score)}"}

modes:
  daily:
    title: Daily
    blurb: The same game for all, today
    icon: calendar.svg
    deal: daily
    variables:
      streak: {start: 0, scope: profile}        # days in a row, up to `streak_day`
      streak_day: {start: 0, scope: profile}
    formulas:
      live_streak: streak if day_number() - streak_day <= 1 else 0
      mode_note: "['Daily']"
    rules:
      extend_streak:
        when: [won, lost]
        if: score > 0 and streak_day != day_number() and (deal_of_today() or not rival)
        do: [set: {streak: live_streak + 1, streak_day: day_number()}]
    widgets:
      mode_badge:
        children:
          words: {visible: not live_streak}
          streak:
            extends: words
            visible: live_streak
            text: ""
            children:
              flame: {type: picture, at: [-42, 0], size: [24, 24], file: flame.svg, color: "#ffb81f"}
              days: {type: label, at: [12, 0], size: [84, 26], style: target_text, text: "{streak} {'day' if streak == 1 else 'days'}"}
      result:
        children:
          streak:
            extends: verdict
            visible: live_streak and not rival
            text: "Streak: {streak} {'day. Come back tomorrow!' if streak == 1 else 'days in a row!'}"
  rush:
    title: Rush
    blurb: Three minutes. Chains multiply
    icon: stopwatch.svg
    deal: steady
    variables:
      time_limit: {start: 180, max: 180}
      combo_window: 2
      banked: 0   # the score after the last link
      most_combo: 5
    events:
      check_clock:
      cash_in: [at]
    formulas:
      mode_note: "[minutes(max(0, time_limit - time))]"
      out_of_time: time >= time_limit - 0.11
      combo_words: "'Combo x' + text(combo if combo_pays else min(combo, most_combo))"
    rules:
      keep_time:   # By `time`, which an undo does not put back
        when: [started, check_clock]
        if: outcome == 'playing'
        do:
          - {if: out_of_time, do: [end: won, sound: cheer], else: [emit: {event: check_clock, delay: 0.1}]}
          - {if: time_limit - time < 5.5 and round(10 * time) % 10 == 0, sound: click}
      await_points:   # They come with events that are already on their way.
        when: link
        if: not combo_pays
        do: [emit: {event: cash_in, with: {at: event.at}}]
      cash_in:
        when: cash_in
        let: {bonus: "(score - banked) * (min(combo, most_combo) - 1)"}
        if: outcome == 'playing'
        do:
          - add: {score: bonus}
          - set: {banked: score}
          - {if: bonus > 0, float: {text: "+{bonus:,}", at: "event.at - [0, -40]", style: combo}}
    bot: {searches: false}   # It is the clock that wins.
    widgets:
      mode_badge: {children: {words: {style: rush_clock, color: "'#ff8585' if time_limit - time < 15 else '#ffffff'"}}}
      result: {children: {heading: {text: "{'Time!' if out_of_time else 'Game over'}"}}}
