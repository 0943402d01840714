"""The map, its chests, boosters, the second chance, lessons and the best run."""

from contextlib import closing

import pytest

from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.replay import Replay
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from systems.search.moves import offers_in
from tests.kit import click, messages, names, pages, run, shipped, touch, value, widgets

QUEST = """
extends: [base/journey, base/lessons]
prefabs: {rock: {radius: 20, piece: , sphere: }}
variables: {pay: 10, second_chance_note: More time, tries: 0}
tables:
  boosters: {rows: {hammer: {token: token, aimed: true}, drum: {token: token}}}
  lessons: {rows: {rock: {text: It is hard.}}}
widgets:
  win: {type: button, at: [270, 400], size: [90, 90], do: [add: {score: pay}, set: {stars: 3}, end: won]}
  lose: {extends: win, at: [400, 400], do: [add: {score: pay}, end: lost]}
rules:
  smash: {when: boost, if: event.target, do: [remove: event.target]}
  again: {when: second_chance, do: [add: {tries: 1}]}
worlds:
  day: {from: a, title: Day}
  night: {from: c, title: Night, pay: 20, place: [{prefab: rock, at: [100, 500]}]}
levels: {a: , b: , c: , d: {pay: 30}, e: , f: }
"""


@pytest.fixture
def app(make_game):
    app = Application(lambda game: Session(game, seed=1, record=True))
    app.play(load_game(str(make_game(QUEST))))
    return app


def press(app, *buttons):
    for button in buttons:
        click(app, button)
        run(app, 1.5)


def ask(app, source):
    return value(app.session.world, source)


def test_a_world_lies_under_its_levels(app):
    seen = []
    for level in range(1, 6):
        app.play(app.session.game, level)
        seen.append(ask(app, "[level.world, pay]"))
    assert seen == [["day", 10], ["day", 10], ["night", 20], ["night", 30], ["night", 20]]


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("cc", "There is no level `cc`. Did you mean `c`?"),
        ("a", "The world `day` starts at `a` too."),
    ],
)
def test_a_world_starts_at_a_level_of_its_own(make_game, start, message):
    assert messages(make_game(QUEST.replace("from: c", f"from: {start}"))) == [message]


def test_the_menus_open_the_map_where_only_what_has_been_reached_is_open(app):
    press(app, "win", "next_level", "pause", "levels")
    assert (pages(app), app.board.page) == ([], "journey")
    rows = [[p.scope.locals["row"][0] for p in widgets(app, kind)] for kind in ("level", "next")]
    assert rows == [[1], [2]]
    replay = Replay(app.session.game, app.session.recording())
    replay.finish()
    assert replay.discrepancy() is None
    press(app, "level")
    assert (ask(app, "[level.number, star_total]"), app.board.page) == ([1, 3], "")


def test_stars_open_a_chest_once_and_each_day_has_one_gift(app):
    press(app, *["win", "next_level"] * 2, "win", "home")
    assert (widgets(app, "open_chest"), ask(app, "boosters_owned")) == ([], 3)
    press(app, "next", "win", "home", "open_chest", "take")
    assert (widgets(app, "open_chest"), ask(app, "boosters_owned")) == ([], 5)
    app.session.skew += 86_400
    press(app, "next", "win")
    assert ask(app, "boosters_owned") == 6


def test_a_booster_is_aimed_or_put_back_and_marks_the_score(app):
    app.play(app.session.game, 3)
    assert len(offers_in(app.session.world)) == 2  # Bots do not see the boosters.
    press(app, "boosters", "use", "cancel")
    assert ask(app, "[stock_of('hammer'), boosted]") == [1, False]
    press(app, "boosters", "use", "mark", "boosters")
    assert (names(app.session.world), widgets(app, "use")[0].usable) == ([], False)
    press(app, "close", "win", "home", "scores")
    assert value(app.menus.world, "app().game.best") == [
        {"score": 20, "day": "2030-03-17", "boosted": True}
    ]


def test_a_second_chance_costs_a_booster_comes_once_and_counts_once(app):
    press(app, "lose", "second_chance")
    assert ask(app, "[outcome, tries, boosters_owned]") == ["playing", 1, 2]
    press(app, "lose")
    assert not widgets(app, "second_chance")
    assert ask(app, "[best_scores, [run.boosted for run in best_runs]]") == [[20], [True]]


def test_a_lesson_shows_once_and_does_not_stop_play(app):
    assert not widgets(app, "lesson/card")
    app.play(app.session.game, 3)
    assert widgets(app, "lesson/card")
    press(app, "win", "next_level")
    assert (ask(app, "level.number"), widgets(app, "lesson/card")) == (4, [])


def drop_some(app, count):
    for turn in range(count):
        touch(app, 250 + 20 * (turn % 3), 500)
        run(app, 0.6)


def test_the_best_run_is_watched_whole_though_it_was_left_and_continued():
    game = shipped("watermelon-drop")
    for drops in (8, 6):
        with closing(Saves()) as saves:
            (app := Application(lambda game: Session(game, seed=1), saves)).play(game)
            drop_some(app, drops)
            if drops == 6:
                best, ticks = ask(app, "score"), app.session.world.ticks
                click(app, "restart", "confirm")
            app.save()
    with closing(Saves()) as saves:
        (app := Application(Session, saves)).play(game)
        click(app, "pause", "scores", "watch", "faster", "faster")
        film = app.film
        assert (app.surfaces[0], film.remaining > ticks - 30) == (film.surface, True)
        run(app, ticks / 240 + 1)
    assert (value(film.world, "score"), film.discrepancy()) == (best, None)
    assert (pages(app), app.surfaces[0], app.session.world.ticks < 9) == (
        ["pause", "scores"],
        app.board,
        True,
    )


def test_a_damaged_film_is_not_offered(home):
    with closing(Saves()) as saves:
        (app := Application(lambda game: Session(game, seed=1), saves)).play(
            shipped("watermelon-drop")
        )
        drop_some(app, 8)
        click(app, "restart", "confirm", "pause")
        (home / "saves" / "watermelon-drop.best-run").write_text("{")
        click(app, "resume", "pause", "scores")
        assert (bool(widgets(app, "line")), widgets(app, "watch")) == (True, [])


def test_undo_takes_a_drop_back_with_all_that_came_of_it():
    (app := Application(lambda game: Session(game, seed=1))).play(shipped("watermelon-drop"))
    drop_some(app, 7)
    run(app, 2)
    before = names(app.session.world), ask(app, "[score, drops, dropper.supply.next]")
    drop_some(app, 1)
    click(app, "boosters")
    click(app, "use", row=2)
    run(app, 2)
    assert (names(app.session.world), ask(app, "[score, drops, dropper.supply.next]")) == before
    assert ask(app, "[stock_of('undo'), boosted, can_undo()]") == [0, True, False]


def test_the_launcher_shows_six_games_and_continues_the_mode_that_was_left():
    (app := Application(lambda game: Session(game, seed=1))).show_launcher()
    cards = [card.rect for card in widgets(app, "card")]
    assert sum(card.centre.y + card.size.y / 2 <= 960 for card in cards) >= 6
    assert not widgets(app, "going")
    click(app, "card", "pause", "modes")
    click(app, "mode", row=2)
    drop_some(app, 1)
    click(app, "pause", "launcher")
    assert [placed.scope.locals["row"]["id"] for placed in widgets(app, "going")] == [
        "watermelon-drop"
    ]
    click(app, "card")
    assert ask(app, "[level.mode, drops]") == ["rush", 1]
