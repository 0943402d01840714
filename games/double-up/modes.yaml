# Only Rush has chains. A link is a move that makes a 16 or more, and any other move breaks the chain.
variables:
  large_made: {type: list}   # where this move has made such tiles

tables:
  lessons:
    rows:
      chain: {title: Chains, text: "Make 16 or more on moves in a row, within 3 seconds, for up to 5 times the points.", shows: rush_sign}

formulas:
  is_met(name): level.mode == 'rush'

rules:
  count_combo:
    when: turn_ended
    if: level.mode == 'rush'
    do:
      - if: large_made   # The call-out keeps to the other half of the board.
        do: [emit: {event: link, with: {at: "board.at + [0, 150 if large_made[0][1] < board.y else -80]"}}]
        else: [set: {combo_until: 0}]
      - set: {large_made: "[]"}

modes:
  rush:
    variables: {combo_window: 3}
    tables:
      ratings: {rows: {B: {least: 3500}, A: {least: 8000}, S: {least: 14000}}}
    rules:
      note_large_tile:
        when: merged
        if: event.result.data.number >= 16
        do: [set: {large_made: "large_made + [event.at]"}]
    widgets:
      result:
        children:
          heading: {text: "{'Time!' if out_of_time else 'No moves left'}"}
    bot: {pause: 0.5}   # about a person's pace, since the ratings come from it
