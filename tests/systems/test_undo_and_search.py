"""Undo, the solver and hints."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.turns import Hint
from engine.inputs import Clock, Press, tap
from engine.loading.game import Game
from engine.snapshot import take_snapshot
from engine.units import Point
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from popdrop.tools import solving
from popdrop.tools.bots import SmartBot, play_out
from systems.search.relevance import deciding_variables
from systems.search.solver import Solver
from systems.turns.undo import can_undo
from tests.boards import board_game, picture, played
from tests.kit import answer, command, run, start

DEALS = """
    extends: [base/undo]
    systems: {swipe: }
    rules:
      slide: {when: swiped, do: [slide: event.direction]}
      deal: {when: turn_ended, do: [refill: {with: [a, b, c], count: 1}, add: {score: 1}]}
"""
PUSHES = """
    extends: [base/undo, base/hint]
    systems: {swipe: }
    variables: {steps: 0}
    rules:
      step: {when: swiped, do: [shove: {target: "tagged('a')", toward: event.direction, most: 1}]}
      tally: {when: turn_ended, do: [add: {steps: 1}]}
      done:
        when: turn_ended
        if: all([has(it, 'goal') for it in tagged('b')])
        do: [set: {score: 100 - steps}, end: won]
"""
BOUND = "    bot: {least: \"shoves_to(tagged('b'), tagged('goal'), by=tagged('a'))\"}\n"
ROOM = "A . . . / . B . . / . . . . / . . . g"
OPEN = "A . . . / . . . . / . . . ."


def test_undo_gives_no_new_luck_and_outlasts_a_reopening(tmp_path):
    game = board_game(tmp_path, OPEN, DEALS, "swipe: {}")
    moves = "key: right", "key: down", "key: left"
    back = "reopen: true", *["click: undo"] * 3, "expect: score == 0 and not can_undo()"
    assert picture(played(game, *moves, *back)) == OPEN
    assert picture(played(game, *moves, *back, *moves)) == picture(played(game, *moves))


def test_undo_has_a_depth_and_skips_a_move_that_changed_nothing(tmp_path):
    game = board_game(tmp_path, OPEN, DEALS.replace("swipe: }", "swipe: , undo: 1}"), "swipe: {}")
    played(game, "key: left", "expect: not can_undo()")
    played(game, "key: right", "key: down", *["key: secondary"] * 2, "expect: score == 1")


def test_undo_puts_a_pile_of_bodies_back_and_replays(make_game):
    session = start(make_game("extends: [watermelon-drop, base/undo]"), record=True)
    world, states = session.world, []
    for x in (250, 265, 280):
        states.append(take_snapshot(world))
        session.tick(tap(Point(x, 500)))
        run(session, 2)
    session.tick([Press("undo")])
    assert len(world.tagged("piece")) == sum(
        e.prefab in world.definition.chains["fruit"] for e in states[-1].entities
    )
    assert (world.random.draws, world.variables.values["score"]) == (
        states[-1].draws,
        states[-1].variables["score"],
    )
    run(session, 1)
    (replay := Replay(session.game, session.recording())).finish()
    assert replay.discrepancy() is None


def test_solve_finds_a_shortest_win_whose_recording_replays(tmp_path):
    game = board_game(tmp_path, ROOM, PUSHES, "swipe: {}")
    assert answer("solve", game, "--record", tmp_path / "r.json") == {"solved": True, "moves": 7}
    assert answer("replay", tmp_path / "r.json")["outcome"] == "won"


@pytest.mark.parametrize(("rows", "text"), [("B . A / . . g", PUSHES), (OPEN, DEALS)])
def test_solve_says_when_there_is_no_win(tmp_path, rows, text):
    result = command("solve", board_game(tmp_path, rows, text, "swipe: {}"), "--json")
    assert (result.exit_code, json.loads(result.stdout)["solved"]) == (1, False)


def test_solve_leaves_chance_to_the_smart_bot(tmp_path):
    text = DEALS + "      win: {when: calmed, if: score == 3, do: [end: won]}"
    assert (
        "3 moves by the smart bot"
        in command("solve", board_game(tmp_path, OPEN, text, "swipe: {}")).output
    )


def test_a_count_that_decides_nothing_does_not_tell_positions_apart(tmp_path):
    limit = "      spent: {when: calmed, if: steps > 9, do: [end: lost]}"
    free, limited = (
        board_game(tmp_path / n, ROOM, PUSHES + more, "swipe: {}")
        for n, more in (("a", ""), ("b", limit))
    )
    assert "steps" not in deciding_variables(start(free).world.definition)
    assert "steps" in deciding_variables(start(limited).world.definition)


def test_no_position_is_played_from_twice(tmp_path):
    solver = Solver(start(board_game(tmp_path, "B . A / . . g", PUSHES, "swipe: {}")).world)
    assert len(list(solver.steps())) == 5 * 4


@settings(max_examples=3)
@given(st.permutations(range(9)), st.integers(0, 8), st.integers(0, 15))
def test_a_bound_on_shoves_never_costs_the_shortest_win(tmp_path_factory, order, goal, wall):
    cells = ["."] * 20
    inner = [5, 6, 9, 10, 13, 14, 4, 7, 17]
    cells[wall], cells[inner[goal]] = "W", "g"
    for letter, index in zip(("A", "B", "B", "g"), order, strict=False):
        cells[inner[index]] = letter[: letter != cells[inner[index]]] + cells[inner[index]].strip(
            ".W"
        )
    rows = " / ".join(" ".join(cells[row : row + 4]) for row in range(0, 20, 4))
    lengths = []
    for name, text in (("plain", PUSHES), ("bound", PUSHES + BOUND)):
        game = board_game(tmp_path_factory.getbasetemp() / name, rows, text, "swipe: {}")
        list((solver := Solver(start(game).world)).steps())
        lengths.append(solver.plan and len(solver.plan))
    assert lengths[0] == lengths[1]


def test_the_smart_bot_follows_a_search(tmp_path):
    session = start(board_game(tmp_path, ROOM, PUSHES + BOUND, "swipe: {}"))
    assert play_out(session, SmartBot(1), 30).outcome == "won"


def test_a_hint_is_found_while_the_game_goes_on_and_replays(tmp_path):
    game = board_game(tmp_path, ROOM, PUSHES, "swipe: {}")
    session = start(game, record=True, clock=lambda: Clock(0))
    session.tick([Press("advise")])
    while session.world.shared(Hint).sought:
        session.tick()
    start_, end = session.world.shared(Hint).path
    assert end.x > start_.x or end.y > start_.y
    (replay := Replay(session.game, session.recording())).finish()
    assert replay.discrepancy() is None


def test_a_hint_goes_with_the_next_move_and_knows_a_lost_cause(tmp_path):
    world = played(
        board_game(tmp_path, ROOM, PUSHES, "swipe: {}"), "click: advise", "wait: 0.1", "key: down"
    )
    assert (world.event_counts["advised"], world.shared(Hint).path) == (1, [])
    session = start(board_game(tmp_path, "B . A / . . g", PUSHES, "swipe: {}"))
    session.tick([Press("advise")])
    assert [event.hopeless for event in run(session, 0.1) if event.topic == "advised"] == [True]


def test_a_changed_game_goes_on_from_a_save_but_takes_nothing_back(tmp_path):
    session = start(board_game(tmp_path, OPEN, DEALS, "swipe: {}"))
    play_out(session, SmartBot(1), 1)
    later = Session(Game(board_game(tmp_path, OPEN, DEALS + "    version: 2", "swipe: {}")))
    later.resume(session.save())
    assert picture(later.world) == picture(session.world) != OPEN
    assert (can_undo(session.world), can_undo(later.world)) == (True, False)


def test_solve_gives_up_a_game_that_never_ends_for_another_seed(make_game, monkeypatch):
    folder = make_game("""
        systems: {physics: }
        rules: {luck: {when: started, if: chance(0.2), do: [end: won]}}
    """)
    game, played = Game(folder), []
    unlucky = next(seed for seed in range(1, 99) if start(folder, seed=seed).world.playing)
    wins = solving._wins

    def timed(session, *rest):
        won = wins(session, *rest)
        played.append(session.world.ticks)
        return won

    monkeypatch.setattr(solving, "_wins", timed)
    monkeypatch.setattr(solving, "_FIRST_GAME", 1.0)
    assert solving.solve(game, 1, unlucky, 600, 600).session.world.outcome == "won"
    assert played[:-1] == [60 * 2**game for game in range(len(played) - 1)] != []
