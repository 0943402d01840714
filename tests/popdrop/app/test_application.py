"""The router, the menus and the launcher, through the pointer."""

from functools import partial

import pytest

from components.widgets import Button, Widget
from engine.inputs import Pointer
from engine.loading.game import Game
from engine.snapshot import take_snapshot
from engine.storage.folders import bundled, game_folders
from engine.units import Point
from popdrop.app.application import Application
from popdrop.app.session import Session
from systems.ui.layout import open_dialogs
from tests.kit import click, names, pages, released, run, shipped, start, touch, widgets, write_game


def application_of(game=None):
    app = Application(partial(Session, seed=1))
    if game:
        app.play(shipped(game))
    else:
        app.show_launcher()
    return app


def gesture(app, *points):
    actions = ["press", *["drag"] * (len(points) - 2), "release"]
    for action, point in zip(actions, points, strict=True):
        app.point(Pointer(action, Point(*point)))
        app.tick()


@pytest.fixture
def app():
    return application_of("watermelon-drop")


@pytest.mark.parametrize("end", [(124, 50), (270, 500)])
def test_a_press_on_a_button_never_drops_a_piece(app, end):
    gesture(app, (124, 50), (200, 300), end)
    assert pages(app) == (["pause"] if end == (124, 50) else [])
    if pages(app):
        click(app, "resume")
    run(app, 1)
    assert names(app.session.world) == []


def test_a_drag_from_the_board_onto_a_button_drops_and_presses_nothing(app):
    gesture(app, (270, 500), (124, 50))
    assert (len(names(app.session.world)), pages(app)) == (1, [])


@pytest.mark.parametrize(
    "interrupt", [lambda app: app.command("back"), lambda app: app.command("blur")]
)
def test_escape_and_losing_the_focus_pause_and_cancel_the_gesture(app, interrupt):
    app.point(Pointer("press", Point(270, 500)))
    interrupt(app)
    app.point(Pointer("release", Point(270, 500)))
    run(app, 1)
    ticks = app.session.world.ticks
    run(app, 1)
    assert (pages(app), app.session.world.ticks) == (["pause"], ticks)
    app.command("back")
    run(app, 1)
    assert (app.session.world.ticks, names(app.session.world)) == (ticks + 60, [])


def test_restart_asks_once_there_is_a_score_and_leaves_nothing_behind(app):
    while not app.session.world.variables.values["score"]:
        touch(app, 270, 500)
        run(app, 0.5)
    click(app, "restart", "cancel")
    assert names(app.session.world)
    score = app.session.world.variables.values["score"]
    click(app, "restart", "confirm")
    fresh = start("watermelon-drop").world
    fresh.variables.set("best_scores", [score])
    fresh.variables.set("best_runs", [{"score": score, "day": "2030-03-17", "boosted": False}])
    fresh.variables.set("has_dropped", True)
    assert take_snapshot(app.session.world).digest() == take_snapshot(fresh).digest()
    assert app.session.world.event_counts == fresh.event_counts


def test_restart_does_not_ask_when_there_is_nothing_to_lose(app):
    touch(app, 270, 500)
    click(app, "pause", "restart")
    assert (pages(app), names(app.session.world)) == ([], [])


def test_the_menus_survive_whatever_a_game_keeps_under_their_names(make_game):
    odd = "variables: {best_scores: {start: [x, 4], scope: profile}, level_stars: {start: 7, scope: profile}}"
    app = Application(Session)
    app.play(Game(make_game(odd)))
    app.command("back")
    click(app, "scores")
    assert [placed.widget.text(placed.scope) for placed in widgets(app, "points")] == ["4"]


def test_the_hint_shows_until_the_first_drop_ever(app):
    assert widgets(app, "hint")
    touch(app, 270, 500)
    click(app, "restart")
    assert (names(app.session.world), widgets(app, "hint")) == ([], [])


def test_only_the_ten_best_scores_are_kept_and_shown(app):
    for score in (5, 12, 1, 7, 3, 11, 9, 2, 8, 10, 4, 6):
        app.session.world.variables.set("score", score)
        app.session.world.end("lost")
        run(app, 1.5)
        assert open_dialogs(app.session.world) == ["result"]
        assert bool(widgets(app, "record")) == (score == 12)
        click(app, "play_again")
    click(app, "pause", "scores")
    shown = [placed.widget.text(placed.scope) for placed in widgets(app, "points")]
    assert shown == [str(score) for score in range(12, 2, -1)]


def test_settings_change_each_on_its_own(app):
    click(app, "pause", "settings", "music/less", "music/less", "effects/less", "rumble/switch")
    click(app, "effects/more", "effects/more", "reduced_motion/switch", "full_screen/switch")
    assert app.settings == {
        "music_volume": 80,
        "effects_volume": 100,
        "rumble": False,
        "reduced_motion": True,
        "full_screen": True,
        "symbols": False,
        "safe_margin": 0,
    }


def test_winning_a_level_unlocks_the_next_and_shows_its_stars():
    app = application_of()
    app.play(released("kawaii-fruits"))  # It had the grid, and no journey.
    click(app, "pause", "levels")
    assert len(widgets(app, "grid/level")) == 1
    click(app, "grid/level")
    app.session.world.end("won")
    run(app, 1.5)
    click(app, "home")
    assert [star.scope.locals["row"] for star in widgets(app, "star")] == [True] * 3 + [False] * 3
    click(app, "grid/level", row=1)
    assert (app.session.world.definition.level.number, pages(app)) == (2, [])


def test_the_level_picker_opens_at_the_present_level():
    app = application_of()
    app.play(released("bubble-shooter"), 45)
    click(app, "pause", "levels")
    [open_level] = widgets(app, "grid/level")
    assert open_level.press.row == 44
    assert open_level.clip.holds(open_level.rect.centre)


def test_each_scope_of_variable_lasts_as_long_as_it_should(make_game):
    session = start(
        make_game("""
        variables: {a: 0, b: {start: 0, scope: run}, c: {start: 0, scope: profile}}
        rules: {count: {when: started, do: [add: {a: 1, b: 1, c: 1}]}}
        levels: {one: , two: }
        """)
    )
    session.advance()
    assert session.world.variables.values == {"a": 1, "b": 2, "c": 2}
    session.restart()
    assert session.world.variables.values == {"a": 1, "b": 1, "c": 3}


def test_the_launcher_starts_a_game_and_the_pause_menu_leads_back():
    app = application_of()
    app.command("back")
    click(app, "card", row=1)
    assert app.session.game.id == "fish-drop"
    click(app, "pause", "launcher")
    assert (app.session, pages(app)) == (None, ["launcher"])


def test_the_launcher_scrolls_to_installed_games_and_a_broken_one_harms_no_other(home):
    write_game(home / "games" / "fine", "extends: fish-drop\nabout: {order: 99}")
    write_game(home / "games" / "typo", "extends: fish-drop\nsytems: {}")
    write_game(home / "games" / "unreadable", "a: [")
    app = application_of()
    gesture(app, (270, 900), (270, 700), (270, -3000), (270, -3000))
    assert app.session is None
    cards = {card.scope.locals["row"]["id"]: card for card in widgets(app, "card")}
    assert cards["typo"].scope.locals["row"]["fault"].startswith("game.yaml:2: A game has no")
    touch(app, *cards["unreadable"].rect.centre)
    assert pages(app) == ["launcher", "notice"]
    click(app, "confirm")
    touch(app, *cards["fine"].rect.centre)
    assert app.session.game.id == "fine"


def test_a_game_cannot_erase_progress_or_start_another(make_game):
    requests = "[request: erase, request: {command: play, game: \"'fish-drop'\"}]"
    app = Application(Session)
    app.play(Game(make_game(f"rules: {{r: {{when: started, do: {requests}}}}}")))
    run(app, 0.1)
    assert (app.session.game.id, app.menus.world.event_counts["requested"]) == ("mine", 0)


def buttons(children):
    for name, widget in children.items():
        if isinstance(widget, Button):
            yield name, widget
        if not getattr(widget, "pinned", False):  # Those are as large as the pieces.
            yield from buttons(widget.children)


@pytest.mark.parametrize("folder", [*game_folders().values(), bundled("data") / "menus"], ids=str)
def test_every_button_is_large_enough_for_a_finger(folder):
    sizes = [min(button.size) for _, button in buttons(Game(folder).level().all(Widget))]
    assert min(sizes) >= 66
