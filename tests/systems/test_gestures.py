"""Each gesture by pointer, by keys and by bots, through the application."""

import pytest

from engine.inputs import Pointer
from engine.units import ORIGIN, Point
from popdrop.app.application import Application
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from popdrop.tools.bots import RandomBot, SmartBot, play_out
from tests.boards import board_game, picture, played, seen
from tests.kit import pages, run, start


def keys(words):
    return [f"key: {word}" for word in words.split()]


def noting(system, **events):
    rules = (
        f'{e}: {{when: {e}, do: [set: {{seen: "seen + [{what}]"}}]}}' for e, what in events.items()
    )
    return f"systems: {{{system}: }}\nrules: {{{', '.join(rules)}}}"


SWIPES = noting("swipe", swiped="event.direction")
TAPS = noting("tap", tapped="event.cell", long_pressed="'long', event.cell")
TRACES = noting("trace", traced="count(event.cells), event.loop")
SWAPS = "systems: {swap: , lines: }"
TRAY = """
    systems: {carry: }
    entities: {tray: {at: [270, 700], grid: {shape: square, spacing: 120, tray: 0.5}}}
    maps: {tray: E P}
"""


def test_a_swipe_comes_from_a_flick_anywhere_or_an_arrow(tmp_path):
    game = board_game(tmp_path, "A", SWIPES, "swipe: {}")
    steps = "drag: {from: [60, 800], to: [60, 770]}", "swipe: left", "key: down", "tap: [270, 400]"
    assert seen(played(game, *steps)) == ["up", "left", "down"]


def test_on_hexes_all_six_ways_can_be_swiped_and_keyed(tmp_path):
    game = board_game(tmp_path, "A . / .", SWIPES, "swipe: {}", "hex")
    assert seen(played(game, "swipe: up_right", "swipe: left")) == ["up_right", "left"]
    tours = ("right right act", "left left act", "left left up act", "left left down act")
    assert [seen(played(game, *keys(tour)))[0] for tour in tours] == [
        "right",
        "left",
        "up_left",
        "down_left",
    ]


def test_keys_within_one_tick_all_count_and_letting_go_is_no_swipe(tmp_path):
    app = Application(Session)
    app.enter(start(board_game(tmp_path, "A", SWIPES, "swipe: {}")))
    for way in (Point(1, 0), ORIGIN, Point(1, 0), Point(0, 1)):
        app.steer(way)
    app.steer(Point(1, 0), resumed=True)
    run(app, 1)
    assert seen(app.session.world) == ["right", "right", "down"]


def test_moves_that_come_during_a_turn_wait_for_it(tmp_path):
    text = "systems: {tap: , gravity: }\nrules: {r: {when: tapped, do: [pop: event.piece]}}"
    game = board_game(tmp_path, "A / B / C / A", text, "tap: {}, gravity: {}")
    world = played(game, *["tap: {cell: [0, 3]}"] * 3, "settle: true")
    assert picture(world) == ". / . / . / A"
    assert world.event_counts["turn_ended"] == 3


def test_any_cell_takes_a_tap_or_a_long_press(tmp_path):
    game = board_game(tmp_path, ". A .", TAPS, "tap: {long: true}")
    steps = "tap: {cell: [0, 0]}", "long_press: {cell: [2, 0]}", "tap: [20, 500]"
    assert seen(played(game, *steps)) == [[0, 0], "long", [2, 0]]
    by_keys = played(game, *keys("right right act left secondary"))
    assert seen(by_keys) == [[2, 0], "long", [1, 0]]


@pytest.mark.parametrize(
    "steps",
    [
        ["swap: [[2, 0], [3, 0]]"],
        ["tap: {cell: [3, 0]}", "tap: {cell: [2, 0]}"],
        keys("right right act right"),
    ],
)
def test_neighbours_swap_by_a_drag_two_taps_or_keys(tmp_path, steps):
    game = board_game(tmp_path, "A A B A", SWAPS, 'swap: {keeps: "lined_up([a, b])"}, lines: {}')
    assert picture(played(game, *steps, "settle: true")) == "A A A B"


def test_a_swap_that_is_not_kept_springs_back_and_is_no_turn(tmp_path):
    game = board_game(tmp_path, "A B A", SWAPS, 'swap: {keeps: "lined_up([a, b])"}, lines: {}')
    world = played(game, "swap: [[0, 0], [1, 0]]", "settle: true", "expect: not can_move()")
    assert (picture(world), world.named("a").transform.x) == ("A B A", 220)
    assert (world.event_counts["refused"], world.event_counts["turn_ended"]) == (1, 0)


@pytest.mark.parametrize(
    ("steps", "traced"),
    [
        (["trace: [[0, 0], [2, 0]]"], [3, False]),
        (["trace: [[0, 0], [2, 0], [1, 0]]"], [2, False]),
        (["trace: [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]"], [4, True]),
        (["trace: [[2, 0], [2, 1]]"], []),
        (keys("up act right act"), [2, False]),
        (keys("up act right back"), []),
    ],
)
def test_a_path_joins_alike_neighbours(tmp_path, steps, traced):
    game = board_game(tmp_path, "A A A / A A B", TRACES, "trace: {loops: true}")
    assert seen(played(game, *steps, "settle: true")) == traced


@pytest.mark.parametrize(("grip", "goal"), [([0, 0], [1, 1]), ([0, 1], [1, 2]), ([1, 1], [2, 2])])
def test_a_shape_is_carried_by_any_of_its_cells(tmp_path, grip, goal):
    game = board_game(tmp_path, "E . . / E E . / . . .", "systems: {carry: }", "carry: {}")
    world = played(game, f"drag: {{from: {{cell: {grip}}}, to: {{cell: {goal}}}}}", "settle: true")
    assert picture(world) == ". . . / . E . / . E E"


def test_a_shape_comes_from_a_tray_only_where_it_fits(tmp_path):
    game = board_game(tmp_path, ". . . / . . W", TRAY, "carry: {from: tray, lift: 80}")
    step = "carry: {{from: {{cell: [0, 0], board: tray}}, to: {}}}".format
    assert picture(played(game, step([0, 0]), "settle: true")) == "E . . / E E W"
    assert played(game, step([2, 0]), "settle: true").event_counts["refused"] == 1
    assert picture(played(game, *keys("left act up act"), "settle: true")) == "E . . / E E W"


def test_a_long_piece_slides_only_along_itself_and_not_through_others(tmp_path):
    game = board_game(
        tmp_path, "P P . F . . / . . . . . .", "systems: {carry: }", "carry: {slides: lengthwise}"
    )
    world = played(game, "drag: {from: {cell: [0, 0]}, to: {cell: [4, 1]}}", "settle: true")
    assert picture(world) == ". P P F . . / . . . . . ."


def test_an_entity_follows_the_pointer_and_the_keys_within_its_bounds(tmp_path):
    text = "systems: {follow: }\nentities: {bat: {at: [270, 800], follow: {from: [100, 800], to: [440, 800]}}}"
    game = board_game(tmp_path, "A", text)
    assert played(game, "point: [530, 300]", "wait: 0.2").named("bat").transform.at == (440, 800)
    assert played(game, *keys("left left")).named("bat").transform.x < 270


@pytest.mark.parametrize("bot", [RandomBot, SmartBot])
@pytest.mark.parametrize(
    ("text", "board", "event"),
    [
        (SWIPES, "swipe: {}", "swiped"),
        (TAPS, "tap: {}", "tapped"),
        (SWAPS, "swap: {}", "swapped"),
        (TRACES, "trace: {}", "traced"),
        (TRAY, "carry: {from: tray}", "landed"),
    ],
    ids=["swipe", "tap", "swap", "trace", "carry"],
)
def test_bots_make_every_gesture_and_it_replays(tmp_path, bot, text, board, event):
    session = start(board_game(tmp_path, "A A B / . . . / . . .", text, board), record=True)
    assert play_out(session, bot(1), 1).event_counts[event] > 0
    session.recording().write(tmp_path / "r.json")
    replay = Replay(session.game, type(session.recording()).read(tmp_path / "r.json"))
    replay.finish()
    assert replay.discrepancy() is None


def test_a_tap_on_a_piece_and_one_on_a_cell_carry_it(tmp_path):
    game = board_game(tmp_path, "P P . / . . .", "systems: {carry: }", "carry: {}")
    world = played(game, "tap: {cell: [0, 0]}", "tap: {cell: [2, 1]}", "settle: true")
    assert picture(world) == ". . . / . P P"


def test_a_rule_can_hold_a_turn_up(tmp_path):
    text = "systems: {tap: }\nrules: {r: {when: tapped, do: [add: {score: 1}, wait: 0.5]}}"
    taps = ["tap: {cell: [0, 0]}"] * 2
    waits = "wait: 0.3", "expect: score == 1 and events.turn_ended == 0", "wait: 0.3"
    played(board_game(tmp_path, "A", text, "tap: {}"), *taps, *waits, "expect: score == 2")


def test_the_smart_bot_waits_where_a_timer_wins_and_any_move_loses(tmp_path):
    text = """
        systems: {tap: , timers: }
        rules: {slip: {when: tapped, do: [end: lost]}, time: {when: rang, do: [end: won]}}
    """
    session = start(board_game(tmp_path, "A", text, "tap: {}, timer: {seconds: 2}"))
    assert play_out(session, SmartBot(1), 3).outcome == "won"


def test_escape_pauses_though_the_mouse_holds_a_piece(tmp_path):
    app = Application(Session)
    app.enter(start(board_game(tmp_path, "A .", "systems: {carry: }", "carry: {}")))
    app.point(Pointer("press", Point(245, 400)))
    app.tick()
    app.front.keyed = True
    app.command("back")
    assert pages(app) == ["pause"]
