# A card for each element, the first time that a player meets it. Play goes on beneath the card.
# A game lists prefabs in the table `lessons`. If they can turn up in mid-level, it adds an event
# of its own to the rule `look_for_lesson`.
format: 2
extends: base/game

tables:
  lessons:
    columns: {title: text, text: text, shows: text}   # `shows` is the prefab in the picture, if another.

variables:
  learnt: {type: set, scope: profile, shared: true}
  lesson: {type: list}   # the row that is shown

formulas:
  is_met(name): tagged(name)

events:
  lesson_due:
  lesson_over:
  second_chance:

rules:
  look_for_lesson:
    when: started
    do: [emit: lesson_due]
  next_lesson:
    when: lesson_due
    if: not lesson
    do:
      - set: {lesson: "[new.name for new in lessons if new.name not in learnt and is_met(new.name)][:1]"}
      - each: lesson
        do: [add: {learnt: it}, emit: {event: lesson_over, delay: 6}]
  end_lesson:   # A second chance drops the events that were waiting.
    when: [lesson_over, second_chance]
    do: [set: {lesson: "[]"}, emit: lesson_due]

styles:
  lesson: {extends: sheet, corner: 26, border_width: 4}
  lesson_title: {extends: left_text, text_size: 26}
  lesson_text: {extends: small_text, align: left}
  lesson_flag: {extends: ribbon, corner: 99, border_width: 3, shadow_drop: 3, text_size: 20, outline_width: 2}

widgets:
  lesson:
    before: result
    type: list
    at: [270, 690]
    visible: outcome == 'playing'
    rows: "[taught for taught in lessons if taught.name in lesson]"
    children:
      card:
        type: panel
        size: [490, 128]
        style: lesson
        children:
          well: {type: panel, at: [-182, 0], size: [100, 100], style: well}
          picture: {type: preview, at: [-182, 0], size: [72, 72], prefab: row.shows or row.name}
          name: {type: label, at: [56, -34], size: [346, 32], style: lesson_title, text: "{row.title or prefab(row.name).title}"}
          words: {type: label, at: [56, 18], size: [346, 72], style: lesson_text, text: "{row.text}"}
          flag: {type: label, at: [186, -62], size: [84, 36], style: lesson_flag, text: New!}
