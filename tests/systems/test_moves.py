"""The verbs that move pieces, and the functions that ask about a board."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from systems.grid.board import board_of
from tests.boards import board_game, picture, played, seen
from tests.kit import messages, start


def after(tmp_path, rows, actions, **options):
    rules = f"rules: {{act: {{when: started, do: [{actions}]}}}}"
    return start(board_game(tmp_path, rows, rules, **options)).world


A = "target: \"tagged('a')\""
MOVES = [
    ("A . / . .", f"move: {{{A}, to: [1, 1]}}", ". . / . A"),
    ("A . / . B", f"move: {{{A}, to: [1, 1]}}", "A . / . B"),
    ("A B .", f"move: {{{A}, toward: right}}", "A B ."),
    ("A B C .", f"shove: {{{A}, toward: right}}", ". A B C"),
    ("A B C .", f"shove: {{{A}, toward: right, most: 1}}", "A B C ."),
    ("A B W .", f"shove: {{{A}, toward: right}}", "A B W ."),
    ("A F .", f"shove: {{{A}, toward: right}}", "A F ."),
    ("A . / P P / . .", f"shove: {{{A}, toward: down}}", ". . / A . / P P"),
    ("A . B", "exchange: pieces_on()", "B . A"),
    (". A . B", "slide: left", "A B . ."),
    (". F . B", "slide: left", ". F B ."),
    (". F . B", "slide: {toward: left, obstacles: pass}", "B F . ."),
    ("A A A .", "slide: {toward: right, merge: true, into: b}", ". . A B"),
    ("A A B .", "slide: {toward: left, merge: true, into: b}", "B B . ."),
    ("A / B / .", f"fall: {{{A}}}", "A / B / ."),
    (". A A", "slide: {toward: left, merge: true, into: b, as: went}, remove: went", ". . ."),
    ("A / - / .", "fall: down", ". / A"),
    ("A / - / .", "fall: {obstacles: stop}", "A / ."),
    ("A . / B F / C .", "fall: {obstacles: slip}", ". . / A F / C B"),
    (". . / A .", "fall: {refill: [c]}", "C C / A C"),
    ("A . / . B", "shift: down", ". . / A ."),
    ("A . / . B", "shift: {toward: down, wrap: true}", ". B / A ."),
    ("A . . / B . C", "close_up: left", "A . . / B C ."),
    ("A . W", "refill: [b]", "A B W"),
    ("P P / . .", "turn: pieces_on()", "P . / P ."),
    ("P P", "turn: pieces_on()", "P P"),
    ("E . / E E", "split: pieces_on()", "A . / A A"),
]


@pytest.mark.parametrize(("before", "action", "expected"), MOVES)
def test_a_verb_moves_what_has_room(tmp_path, before, action, expected):
    assert picture(after(tmp_path, before, action)) in (expected, expected.replace("P .", ". P"))


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("slide: down_right", ". . . / . . / . A ."),
        ("fall: down", ". . . / . . / A . ."),
        ("shift: down", ". . / A . . / . ."),
    ],
)
def test_hexes_have_the_same_moves(tmp_path, action, expected):
    assert picture(after(tmp_path, "A . . / . . / . . .", action, shape="hex")) == expected


QUESTIONS = {
    "[count(line) for line in full_rows()]": [3],
    "count(full_lines())": 2,
    "count(joined([0, 0]))": 4,
    "flood([1, 1], is_free(it))": [[1, 1], [2, 1], [2, 2]],
    "route([0, 1], [2, 2])": [[1, 1], [2, 1], [2, 2]],
    "[fits('ell'), fits('pair'), fits('pair', [1, 1]), fits('pair', [2, 1])]": [0, 1, 1, 0],
    "[cell_at(point_of(it)) == it for it in cells()]": [True] * 9,
    "[cell_at([0, 0]), step([0, 0], 'left'), piece_at([1, 1])] == [none, none, none]": True,
    "[has([2, 2], 'goal'), has([2, 2], 'a'), is_free([1, 2])]": [True, False, False],
    "[cells_between([0, 0], [2, 2]), cells_between([0, 0], [1, 2])]": [[[1, 1]], []],
    "edge('right')": [[2, 0], [2, 1], [2, 2]],
    "[line_length([1, 1], 'a'), line_length([1, 1], 'c')]": [2, 1],
    "ray([0, 0], 'down_right')": [[1, 1], [2, 2]],
    "[lined_up(piece_at([0, 0])), lined_up(piece_at([0, 2]))]": [True, False],
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_about_the_board(tmp_path, question):
    world = after(tmp_path, "A A A / A . . / B W g", f'set: {{seen: "[{question}]"}}')
    assert seen(world) == [QUESTIONS[question]]


LINES = """
    systems: {lines: }
    rules: {note: {when: lined, do: [set: {seen: "seen + [[event.shape, event.length]]"}]}}
"""


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ("A A A A", [["row", 4]]),
        ("A / J / A", [["column", 3]]),
        ("A B C / A C B / A A A", [["L", 3]]),
        ("A A A / B A C / C A B", [["T", 3]]),
        ("B A C / A A A / C A B", [["cross", 3]]),
        ("A A J B B", [["row", 3], ["row", 3]]),
        ("A A - A", []),
    ],
)
def test_a_line_is_reported_once_with_its_shape(tmp_path, rows, found):
    assert seen(played(board_game(tmp_path, rows, LINES, "lines: {}"), "wait: 0.2")) == found


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("seed", range(4))
def test_a_matchless_fill_and_shuffle_leave_no_line(tmp_path, shape, seed):
    rows = " / ".join(" ".join("." * (6 - (row % 2 and shape == "hex"))) for row in range(6))
    pool = "refill: {with: [a, b, c, fixed], matchless: true}"
    note = 'set: {seen: "seen + [lined_up(pieces_on())]"}'
    rules = f"rules: {{act: {{when: started, do: [{pool}, {note}, shuffle: {{matchless: true}}, {note}]}}}}"
    game = board_game(tmp_path, rows, "systems: {lines: }\n" + rules, "lines: {}", shape)
    world = start(game, seed=seed).world
    assert seen(world) == [False, False]
    assert board_of(world).free == []


@settings(max_examples=25)
@given(st.lists(st.sampled_from("AB..F-"), min_size=16, max_size=16))
def test_falling_loses_nothing_and_leaves_nothing_hanging(tmp_path_factory, cells):
    rows = " / ".join(" ".join(cells[row : row + 4]) for row in range(0, 16, 4))
    actions = (
        'fall: {obstacles: slip}, fall: {obstacles: slip, as: again}, set: {seen: "[count(again)]"}'
    )
    world = after(tmp_path_factory.getbasetemp() / "falling", rows, actions)
    assert sorted(filter(str.isalpha, picture(world))) == sorted(filter(str.isalpha, cells))
    assert seen(world) == [0]


def test_each_board_has_its_own_cells_and_its_own_map(tmp_path):
    text = """
        entities: {tray: {at: [270, 700], grid: {shape: square, spacing: 50}}}
        maps: {tray: B C}
        rules: {act: {when: started, do: [move: {target: "tagged('b')", to: [1, 0], board: board}]}}
    """
    world = start(board_game(tmp_path, "A .", text)).world
    assert picture(world) == "A B"
    assert picture(world, world.named("tray").id) == ". C"
    assert world.named("b").transform.at == (295, 400)


def test_a_letter_carries_data_and_a_number(tmp_path):
    text = 'legend: {N: {prefabs: a, number: hits}, "!": {data: {mined: true}}}'
    world = start(board_game(tmp_path, "N12 N3!", text)).world
    assert [piece.part("data").values for piece in world.tagged("a")] == [
        {"hits": 12},
        {"hits": 3, "mined": True},
    ]


def test_a_piece_that_a_rule_lands_starts_a_group(tmp_path):
    text = """
        systems: {groups: {through: grid, least: 3}}
        rules:
          act: {when: started, do: [spawn: {prefab: a, cell: [1, 0], as: new}, land: new]}
          take: {when: grouped, do: [remove: event.pieces]}
    """
    assert picture(played(board_game(tmp_path, "A . A B", text), "wait: 0.1")) == ". . . B"


@pytest.mark.parametrize(("choice", "left"), [("all", ". . . . . ."), ("largest", "A A . . . .")])
def test_a_wild_piece_starts_the_groups_that_the_game_says(tmp_path, choice, left):
    text = f"""
        systems: {{groups: {{through: grid, least: 3, wild: {choice}}}}}
        rules:
          act: {{when: started, do: [land: "tagged('joker')"]}}
          take: {{when: grouped, do: [remove: event.pieces]}}
    """
    assert picture(played(board_game(tmp_path, "A A J B B B", text), "wait: 0.1")) == left


@pytest.mark.parametrize(
    ("rows", "text", "message"),
    [
        (". E", "", "`ell` leaves the board"),
        ("A", "maps: {tray: A}", "There is no entity `tray` with a `grid`"),
        ("A", "rules: {r: {when: started, do: [slide: lift]}}", "Did you mean `left`?"),
        ("A", "rules: {r: {when: started, do: [exchange: pieces_on()]}}", "needs two pieces"),
        (
            "A",
            "rules: {r: {when: started, do: [move: {target: board, to: [0, 0]}]}}",
            "not in a cell",
        ),
        ("A", "prefabs: {lone: {swap: {}}}\nsystems: {swap: }", "`swap` needs a `grid`"),
    ],
)
def test_a_slip_is_named(tmp_path, rows, text, message):
    assert message in " ".join(messages(board_game(tmp_path, rows, text)))


def test_a_move_is_made_at_once_and_shown_after(tmp_path):
    text = "systems: {swipe: }\nrules: {r: {when: swiped, do: [slide: event.direction]}}"
    world = played(board_game(tmp_path, "A . . .", text, "swipe: {}"), "key: right")
    assert picture(world) == ". . . A"
    assert 195 < world.named("a").transform.x < 345
    for _ in range(20):
        world.tick()
    assert world.named("a").transform.x == 345


def test_a_long_shape_steps_far_enough_aside_to_turn_at_the_edge(tmp_path):
    text = """
        prefabs: {i: {piece: {}, shape: {cells: X X X X, of: a}}}
        legend: {I: i}
        rules: {r: {when: started, do: [turn: pieces_on()]}}
    """
    world = start(board_game(tmp_path, "I . . . / . . . . / . . . . / . . . .", text)).world
    assert [row.count("I") for row in picture(world).split("/")] == [1, 1, 1, 1]


def test_a_cell_has_what_covers_its_piece(tmp_path):
    text = "prefabs: {ice: {cover: {}}}\nlegend: {i: ice}"
    played(
        board_game(tmp_path, "Ai A", text), "expect: has([0, 0], 'ice') and not has([1, 0], 'ice')"
    )
