"""Names, blocks, keys and tags in rules; mirrors; rows, columns and anchors."""

import pytest

from systems.ui.layout import reachable
from tests.kit import messages, run, start

STAGE = """
variables: {seen: {type: list}, row_of: {type: list, start: [1, 2, 3]}}
events: {said: {fields: [to], texts: [words]}}
prefabs: {dot: {data: {n: 0}}}
"""


def seen(make_game, rules):
    return start(make_game(STAGE + f"rules: {{{rules}}}")).world.variables.values["seen"]


def note(expression):
    return f'set: {{seen: "seen + [{expression}]"}}'


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (f"let: {{a: 2, b: a * 3}}, do: [{note('b')}]", [6]),
        (
            f"each: row_of, let: {{d: 2 * it}}, if: d > 2, do: [{note('d')}], else: [{note(0)}]",
            [0, 4, 6],
        ),
        (f"do: [{{if: false, do: [{note(1)}], else: [let: {{x: 5}}, {note('x')}]}}]", [5]),
        (f"do: [spawn: {{prefab: dot, data: {{n: 7}}, as: made}}, {note('made.data.n')}]", [7]),
        (f"do: [put: {{in: row_of, key: 1, value: 9}}, {note('row_of')}]", [[1, 9, 3]]),
        (f"do: [{note('[a * b for a, b in enumerate(row_of)]')}]", [[0, 2, 6]]),
        (f"do: [{note('sorted(row_of, key=-it), max(row_of, key=it % 3)')}]", [[3, 2, 1], 2]),
    ],
)
def test_a_rule_does_what_it_says(make_game, rule, expected):
    assert seen(make_game, f"r: {{when: started, {rule}}}") == expected


def test_an_events_text_needs_no_second_quotes(make_game):
    emit = 'r: {when: started, do: [emit: {event: said, with: {to: 1, words: "Row of {count(row_of)}"}}]}'
    assert seen(make_game, f"{emit}, s: {{when: said, do: [{note('event.words')}]}}") == [
        "Row of 3"
    ]


def test_a_name_ends_with_its_block(make_game):
    rules = f"rules: {{r: {{when: started, do: [{{do: [let: {{x: 1}}]}}, {note('x')}]}}}}"
    assert "`x`" in messages(make_game(STAGE + rules))[0]


@pytest.mark.parametrize("about", ["ball, mat", "mat, ball"])
def test_a_rule_about_tags_gets_a_touch_in_their_order(make_game, about):
    game = make_game(f"""
        systems: {{physics: }}
        variables: {{seen: {{type: list}}}}
        entities:
          mat: {{at: [270, 500], body: {{motion: fixed, box: [100, 10]}}}}
          ball: {{at: [270, 480], radius: 10, body: {{bounce: 0}}}}
          other: {{extends: ball, at: [300, 480]}}
        rules: {{r: {{when: touched, about: [{about}], do: [{note("event.a.prefab, event.b.prefab")}]}}}}
    """)
    run(world := start(game).world, 0.3)
    assert world.variables.values["seen"] == about.split(", ")


def test_a_mirror_places_each_again_but_none_twice(make_game):
    place = "place: [{prefab: dot, at: [70, 100], to: [270, 100], count: 3, mirror: x}]"
    world = start(make_game(STAGE + place)).world
    assert sorted(dot.transform.x for dot in world.tagged("dot")) == [70, 170, 270, 370, 470]


def test_rows_columns_and_anchors_place_widgets(make_game):
    game = make_game("""
        widgets:
          bar:
            type: row
            anchor: bottom_right
            at: [-10, -10]
            gap: 20
            children:
              one: {type: panel, size: [100, 60]}
              gone: {extends: one, visible: false}
              stack: {type: column, gap: 0, children: {two: {type: panel, size: [40, 30]}, three: {extends: two}}}
    """)
    places = {placed.name: placed.rect.centre for placed in reachable(start(game).world)}
    assert [places[name] for name in ("one", "two", "three")] == [
        (420, 920),
        (510, 905),
        (510, 935),
    ]


def test_a_name_of_a_let_hides_a_prefab(make_game):
    rules = "rules: {r: {when: started, let: {dot: \"'ring'\"}, do: [spawn: dot]}}"
    world = start(make_game("prefabs: {dot: {}, ring: {}}\n" + rules)).world
    assert (len(world.tagged("ring")), world.tagged("dot")) == (1, [])
