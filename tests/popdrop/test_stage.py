"""The router, the menus and the launcher, through the pointer."""

from functools import partial

import pytest

from components.widgets import Button, Widget
from engine.inputs import Pointer
from engine.loading.game import Game
from engine.snapshot import take_snapshot
from engine.storage.folders import bundled, game_folders
from engine.units import Point
from popdrop.app.application import Stage
from popdrop.app.session import Session
from systems.ui.layout import open_dialogs
from tests.kit import click, names, pages, run, shipped, start, touch, widgets, write_game


def staged(game=None):
    stage = Stage(partial(Session, seed=1))
    if game:
        stage.play(shipped(game))
    else:
        stage.show_launcher()
    return stage


def gesture(stage, *points):
    actions = ["press", *["drag"] * (len(points) - 2), "release"]
    for action, point in zip(actions, points, strict=True):
        stage.point(Pointer(action, Point(*point)))
        stage.tick()


@pytest.fixture
def stage():
    return staged("watermelon-drop")


@pytest.mark.parametrize("end", [(124, 50), (270, 500)])
def test_a_press_on_a_button_never_drops_a_piece(stage, end):
    gesture(stage, (124, 50), (200, 300), end)
    assert pages(stage) == (["pause"] if end == (124, 50) else [])
    if pages(stage):
        click(stage, "resume")
    run(stage, 1)
    assert names(stage.session.world) == []


def test_a_drag_from_the_board_onto_a_button_drops_and_presses_nothing(stage):
    gesture(stage, (270, 500), (124, 50))
    assert (len(names(stage.session.world)), pages(stage)) == (1, [])


@pytest.mark.parametrize(
    "interrupt", [lambda stage: stage.command("back"), lambda stage: stage.command("blur")]
)
def test_escape_and_losing_the_focus_pause_and_cancel_the_gesture(stage, interrupt):
    stage.point(Pointer("press", Point(270, 500)))
    interrupt(stage)
    stage.point(Pointer("release", Point(270, 500)))
    run(stage, 1)
    ticks = stage.session.world.ticks
    run(stage, 1)
    assert (pages(stage), stage.session.world.ticks) == (["pause"], ticks)
    stage.command("back")
    run(stage, 1)
    assert (stage.session.world.ticks, names(stage.session.world)) == (ticks + 60, [])


def test_restart_asks_once_there_is_a_score_and_leaves_nothing_behind(stage):
    while not stage.session.world.variables.values["score"]:
        touch(stage, 270, 500)
        run(stage, 0.5)
    click(stage, "restart", "cancel")
    assert names(stage.session.world)
    click(stage, "restart", "confirm")
    fresh = start("watermelon-drop").world
    fresh.variables.set("has_dropped", True)
    assert take_snapshot(stage.session.world).digest() == take_snapshot(fresh).digest()
    assert stage.session.world.event_counts == fresh.event_counts


def test_restart_does_not_ask_when_there_is_nothing_to_lose(stage):
    touch(stage, 270, 500)
    click(stage, "pause", "restart")
    assert (pages(stage), names(stage.session.world)) == ([], [])


def test_the_menus_survive_whatever_a_game_keeps_under_their_names(make_game):
    odd = "variables: {best_scores: {start: [x, 4], scope: profile}, level_stars: {start: 7, scope: profile}}"
    stage = Stage(Session)
    stage.play(Game(make_game(odd)))
    stage.command("back")
    click(stage, "scores")
    assert [placed.widget.text(placed.scope) for placed in widgets(stage, "points")] == ["4"]


def test_the_hint_shows_until_the_first_drop_ever(stage):
    assert widgets(stage, "hint")
    touch(stage, 270, 500)
    click(stage, "restart")
    assert (names(stage.session.world), widgets(stage, "hint")) == ([], [])


def test_only_the_ten_best_scores_are_kept_and_shown(stage):
    for score in (5, 12, 1, 7, 3, 11, 9, 2, 8, 10, 4, 6):
        stage.session.world.variables.set("score", score)
        stage.session.world.end("lost")
        run(stage, 1.5)
        assert open_dialogs(stage.session.world) == ["result"]
        assert bool(widgets(stage, "record")) == (score == 12)
        click(stage, "play_again")
    click(stage, "pause", "scores")
    shown = [placed.widget.text(placed.scope) for placed in widgets(stage, "points")]
    assert shown == [str(score) for score in range(12, 2, -1)]


def test_settings_change_each_on_its_own(stage):
    click(stage, "pause", "settings", "music/less", "music/less", "effects/less", "rumble/switch")
    click(stage, "effects/more", "effects/more", "reduced_motion/switch", "full_screen/switch")
    assert stage.settings == {
        "music_volume": 80,
        "effects_volume": 100,
        "rumble": False,
        "reduced_motion": True,
        "full_screen": True,
        "symbols": False,
        "safe_margin": 0,
    }


def test_winning_a_level_unlocks_the_next_and_shows_its_stars():
    stage = staged("kawaii-fruits")
    click(stage, "pause", "levels")
    assert len(widgets(stage, "grid/level")) == 1
    click(stage, "grid/level")
    stage.session.world.end("won")
    run(stage, 1.5)
    click(stage, "home")
    assert [star.scope.locals["row"] for star in widgets(stage, "star")] == [True] * 3 + [False] * 3
    click(stage, "grid/level", row=1)
    assert (stage.session.world.definition.level.number, pages(stage)) == (2, [])


def test_the_level_picker_opens_at_the_present_level():
    stage = staged()
    stage.play(shipped("bubble-shooter"), 45)
    click(stage, "pause", "levels")
    [open_level] = widgets(stage, "grid/level")
    assert (open_level.press.row, open_level.clip.holds(open_level.rect.centre)) == (44, True)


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
    stage = staged()
    stage.command("back")
    click(stage, "card", row=1)
    assert stage.session.game.id == "fish-drop"
    click(stage, "pause", "launcher")
    assert (stage.session, pages(stage)) == (None, ["launcher"])


def test_the_launcher_scrolls_to_installed_games_and_a_broken_one_harms_no_other(home):
    write_game(home / "games" / "fine", "extends: fish-drop\nabout: {order: 99}")
    write_game(home / "games" / "typo", "extends: fish-drop\nsytems: {}")
    write_game(home / "games" / "unreadable", "a: [")
    stage = staged()
    gesture(stage, (270, 900), (270, 700), (270, -3000), (270, -3000))
    assert stage.session is None
    cards = {card.scope.locals["row"]["id"]: card for card in widgets(stage, "card")}
    assert cards["typo"].scope.locals["row"]["fault"].startswith("game.yaml:2: A game has no")
    touch(stage, *cards["unreadable"].rect.centre)
    assert pages(stage) == ["launcher", "notice"]
    click(stage, "confirm")
    touch(stage, *cards["fine"].rect.centre)
    assert stage.session.game.id == "fine"


def test_a_game_cannot_erase_progress_or_start_another(make_game):
    requests = "[request: erase, request: {command: play, game: \"'fish-drop'\"}]"
    stage = Stage(Session)
    stage.play(Game(make_game(f"rules: {{r: {{when: started, do: {requests}}}}}")))
    run(stage, 0.1)
    assert (stage.session.game.id, stage.menus.world.event_counts["requested"]) == ("mine", 0)


def buttons(children):
    for name, widget in children.items():
        if isinstance(widget, Button):
            yield name, widget
        yield from buttons(widget.children)


@pytest.mark.parametrize("folder", [*game_folders().values(), bundled("data") / "menus"], ids=str)
def test_every_button_is_large_enough_for_a_finger(folder):
    sizes = [min(button.size) for _, button in buttons(Game(folder).level().all(Widget))]
    assert min(sizes) >= 66
