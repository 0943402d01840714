"""Modes: their saves, their deals, the daily streak, the rush and friends' codes."""

import json
import random
from contextlib import closing

import pytest

from engine.codes import Dare, dare_in
from engine.faults import FaultError
from engine.inputs import Clock
from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.saves import Saves
from popdrop.app.session import SIMULATED_EPOCH, Session
from popdrop.tools.bots import RandomBot, play_out, ticks_of
from tests.kit import (
    answer,
    click,
    command,
    messages,
    pages,
    run,
    shipped,
    start,
    touch,
    value,
    widgets,
)

GAME, DAY = "watermelon-drop", 86_400
TAPPER = """
extends: base/modes
variables: {coins: {start: 0, scope: profile, shared: true}, step: 10, luck: 0}
widgets:
  more: {type: button, at: [270, 500], size: [90, 90], do: [add: {score: step, coins: 1}]}
  chain: {extends: more, at: [400, 500], do: [add: {score: step}, emit: {event: link, with: {at: [9, 9]}}]}
  quit: {extends: more, at: [270, 700], do: [end: lost]}
rules: {without: count_combo}
modes: {double: {title: Double, step: 20}}
"""


@pytest.fixture
def tapper(make_game):
    return load_game(str(make_game(TAPPER)))


def opened(game, saves=None, days=0):
    app = Application(
        lambda g: Session(g, clock=lambda: Clock(SIMULATED_EPOCH + days * DAY)), saves
    )
    app.play(game)
    return app


def finish(app, presses=1):
    click(app, *["more"] * presses, "quit")
    run(app, 2)


def test_each_mode_has_its_own_board_and_best_scores_and_shares_what_says_so(tapper):
    with closing(Saves()) as saves:
        finish(app := opened(tapper, saves))
        click(app, "modes")
        click(app, "mode", row=3)
        finish(app, 2)
        click(app, "play_again", "more")
        app.save()
    with closing(Saves()) as saves:
        facts = "[score, best_scores, coins]"
        assert value(opened(tapper, saves).session.world, facts) == [0, [10], 4]
        assert value(opened(tapper.in_mode("double"), saves).session.world, facts) == [20, [40], 4]


def test_what_a_mode_has_earned_outlasts_an_update(tapper, make_game):
    with closing(Saves()) as saves:
        opened(tapper, saves).save()
        finish(opened(tapper.in_mode("daily"), saves))
        updated = load_game(str(make_game(TAPPER.replace("step: 10", "step: 11"))))
        assert value(opened(updated, saves).session.world, "coins") == 1


def test_commands_scenarios_and_recordings_take_a_mode(tmp_path):
    save, film = tmp_path / "a.json", tmp_path / "b.json"
    plain = answer("sim", GAME, "--bot", "random", "--seconds", 3, "--save", save)
    line = ("sim", GAME, "--mode", "rush", "--bot", "random", "--seconds", 2, "--save", save)
    assert answer(*line, "--record", film)["hash"] == answer("replay", film)["hash"]
    assert answer("sim", GAME, "--seconds", 0, "--save", save)["pieces"] == plain["pieces"]
    assert json.loads(save.read_text())["modes"]["rush"]["board"]["ticks"] == 120
    (scenario := tmp_path / "a.yaml").write_text(f"game: {GAME}\nmode: rush")
    assert answer("test", scenario)["variables"]["time_limit"] == 180
    scenario.write_text(f"game: {GAME}\nmode: hurry")
    assert "a.yaml:2:7: There is no mode `hurry`" in command("test", scenario).output


def test_check_looks_into_every_mode(make_game):
    folder = make_game("extends: base/game\nmodes: {odd: {title: Odd, scoer: 1}}")
    assert messages(folder) == [
        "`scoer` is neither a section nor a variable. Did you mean `score`?"
    ]


def test_a_mode_lies_over_a_level_and_may_bring_its_own(make_game):
    game = load_game(str(make_game("""
        variables: {moves: 1, size: 1}
        levels: {a: {moves: 5, size: 2}}
        modes: {hard: {title: Hard, moves: 3, levels: {b: {size: 4}}}}
    """)))  # fmt: skip
    hard = game.in_mode("hard")
    assert [value(start(hard, n).world, "[moves, size]") for n in (1, 2)] == [[3, 2], [3, 4]]
    assert game.level_names == ["a"]


def dealt(game, seed, bot):
    session, names = start(game, seed=seed), []
    for world in ticks_of(session, RandomBot(bot), 12):
        supply = world.named("dropper").read("supply")
        names += [supply.next] * (supply.dealt - 1 > len(names))
    return names[:12]


def test_the_daily_deal_is_the_same_whatever_the_seed_and_the_play(make_game):
    gambler = (
        "extends: watermelon-drop\nrules: {r: {when: merged, do: [add: {score: 'pick([1, 2])'}]}}"
    )
    game = load_game(str(make_game(gambler)))
    assert dealt(game, 1, 1) != dealt(game, 1, 2)
    assert dealt(game.in_mode("daily"), 1, 1) == dealt(game.in_mode("daily"), 2, 2)


def test_a_new_day_brings_a_new_deal_and_a_streak_lasts_while_no_day_is_missed(tapper):
    seen = []
    with closing(Saves()) as saves:
        for day in (0, 0, 1, 2, 4):
            app = opened(tapper.in_mode("daily"), saves, day)
            assert value(app.session.world, "score") == (10 if day == len(seen) - 1 == 0 else 0)
            finish(app)
            seen.append((app.session.world.random.seed % 100, value(app.session.world, "streak")))
            click(app, "play_again", "more")
            app.save()
    assert seen == [(17, 1), (17, 1), (18, 2), (19, 3), (21, 1)]


def test_a_rush_multiplies_chains_and_ends_within_three_minutes(tapper):
    app = opened(tapper.in_mode("rush"))
    click(app, *["chain"] * 7)
    assert value(app.session.world, "score") == 10 * (1 + 2 + 3 + 4 + 5 + 5 + 5)
    world = play_out(app.session, None, 200)
    assert (world.outcome, 179 * 60 < world.ticks <= 180 * 60) == ("won", True)


def test_a_friend_types_a_code_and_plays_that_deal_against_that_score(tapper):
    finish(mine := opened(tapper.in_mode("daily")), 3)
    code = value(mine.session.world, "deal_code(score)")
    click(mine, "share")
    assert (pages(mine), value(mine.menus.world, "code")) == (["share"], code)
    friend = opened(tapper, days=5)
    click(friend, "pause", "modes", "enter_code", "key", "play_code")
    assert pages(friend)[-1] == "notice"
    click(friend, "confirm", "rub_out")
    keys = {placed.scope.locals["row"]: placed.rect.centre for placed in widgets(friend, "key")}
    for letter in code.replace("-", ""):
        touch(friend, *keys[letter])
        friend.forget_click()
    assert value(friend.menus.world, "code") == code
    click(friend, "play_code")
    for _ in range(2):
        world = friend.session.world
        assert (world.random.seed, value(world, "[rival, level.mode]")) == (20300317, [30, "daily"])
        finish(friend)
        assert value(world, "streak") == 0
        click(friend, "play_again")


def test_codes_are_short_forgiving_and_notice_a_slip():
    dice, game = random.Random(1), shipped(GAME)
    for _ in range(200):
        dare = Dare(dice.choice(game.mode_names), dice.randrange(10**9), dice.randrange(10**6))
        code = dare.code(GAME)
        assert len(code) <= 16
        assert dare_in(code.lower().replace("-", " ").replace("0", "o"), game) == dare
        with pytest.raises(FaultError, match="mistyped"):
            dare_in(code[:5] + ("X" if code[5] != "X" else "Y") + code[6:], game)
    for typed in ("", "-", "é", "Z" * 5000, Dare("rush", 1, 1).code("other")):
        with pytest.raises(FaultError):
            dare_in(typed, game)
