"""Every game and menu, by keys or a gamepad alone."""

from types import SimpleNamespace

import pytest

from components.widgets import Dialogs
from engine.platform.desktop.gamepads import Gamepads
from engine.storage.folders import game_folders
from engine.units import ORIGIN, Point
from popdrop.app.application import Application
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from systems.grid.board import board_of
from systems.lens import lens_of
from systems.ui.layout import reachable
from tests.kit import names, pages, released, run, start

LEFT, RIGHT, UP, DOWN = Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)


def application_of(game=None, **options):
    app = Application(lambda game: Session(game, seed=1))
    if game:
        app.enter(start(game, **options))
    else:
        app.show_launcher()
    return app


def keys(app, *pressed):
    for key in pressed:
        app.front.lift_guard()
        if isinstance(key, Point):
            app.steer(key)
            app.steer(ORIGIN)
        else:
            app.command(key)
        run(app, 0.05)


def focused(app):
    return app.front.focused().name


def within_reach(app):
    """The buttons that the arrows lead to, from where the focus is."""
    surface = app.front
    keys(app, LEFT)
    found = {surface.focused().press: dict(surface.scroll)}
    waiting = list(found)
    for press in waiting:
        for direction in (LEFT, RIGHT, UP, DOWN):
            surface.focus[surface.page], surface.scroll = press, dict(found[press])
            keys(app, direction)
            assert surface.focused().in_sight
            if (reached := surface.focused().press) not in found:
                found[reached] = dict(surface.scroll)
                waiting.append(reached)
    return set(found)


def buttons(app):
    return {p.press for p in reachable(app.front.world) if p.widget.type == "button"}


@pytest.mark.parametrize("game", game_folders())
def test_each_game_takes_a_move_and_all_its_buttons_can_be_reached(game):
    app = application_of(game)
    keys(app, RIGHT, "act", RIGHT, "act", RIGHT, "act")
    counts = app.session.world.event_counts
    assert any(
        counts[topic]
        for topic in ("dropped", "fired", "landed", "tapped", "swiped", "moved", "refused")
    )
    if app.front.carrying_by_key:  # Tab stays with a piece that is lifted.
        keys(app, "back")
    keys(app, "switch")
    assert within_reach(app) == buttons(app)


@pytest.mark.parametrize("page", ["launcher", "pause", "settings", "levels", "erase_picker", "restart_question"])  # fmt: skip
def test_all_buttons_of_each_menu_can_be_reached(page):
    app = application_of(None if page in ("launcher", "erase_picker") else "bubble-shooter")
    if page == "levels":
        app.session.world.variables.set(
            "level_stars", dict.fromkeys(app.session.game.level_names[:25], 1)
        )
        app.command("back")
    app.menus.world.shared(Dialogs).open = [page]
    assert within_reach(app) == buttons(app)


def test_the_launcher_starts_a_game_and_the_result_leads_on():
    app = application_of()
    keys(app, DOWN, RIGHT, "act")
    assert app.session.game.id == "fish-drop"
    app.session.world.end("lost")
    run(app, 2)
    assert focused(app) == "play_again"
    keys(app, "act")
    assert app.session.world.playing


def test_a_held_arrow_sweeps_the_aim_and_a_tap_nudges_it():
    app = application_of("watermelon-drop")
    dropper = app.session.world.named("dropper").transform
    keys(app, LEFT)
    assert dropper.x == 268
    app.steer(RIGHT)
    run(app, 1)
    assert dropper.x > 440


def test_a_piece_is_carried_to_a_merge_put_back_and_sold():
    app = application_of("tropical-merge")
    world = app.session.world
    app.board.cursor = board_of(world).cells.centre((2, 4))
    keys(app, "act", UP, "back")
    assert (pages(app), world.tagged("held"), world.event_counts["landed"]) == ([], [], 0)
    keys(app, DOWN, "act", UP, UP, "act")
    assert board_of(world).pieces[2, 2].prefab.name == "banana_bunch"
    before = names(world)
    keys(app, "act", "switch", "act")
    assert (world.variables.values["gold"], len(names(world))) == (2, len(before) - 1)


def test_a_zoomed_view_follows_the_keys_to_every_corner():
    app = application_of("tropical-merge", record=True)
    world = app.session.world
    app.wheel(Point(270, 480), -999)
    corners = set()
    for direction in (LEFT, UP, RIGHT, DOWN, LEFT):
        keys(app, *[direction] * 8)
        run(app, 0.6)
        x, y = lens_of(world).to_canvas(app.board.cursor)
        assert max(abs(x - 270), abs(y - 480)) < 231
        corners.add(app.board.cursor)
    assert len(corners) >= 4
    replay = Replay(app.session.game, app.session.recording())
    replay.finish()
    assert (lens_of(replay.world), lens_of(world).zoom) == (lens_of(world), 2.2)


def test_a_list_without_buttons_scrolls_and_escape_closes_a_games_dialog():
    app = application_of()
    app.play(released("tropical-merge"))
    app.board.world.shared(Dialogs).open = ["collection"]
    keys(app, DOWN, DOWN, DOWN)
    assert app.board.scroll["collection/chains"] > 200
    keys(app, "back")
    assert (app.board.page, pages(app)) == ("", [])


def test_a_gamepads_stick_and_buttons_play():
    app = application_of("bubble-shooter")
    pads, world = Gamepads(app), app.session.world
    pads.on_stick_motion(None, "leftstick", SimpleNamespace(x=0.2, y=0.1))
    run(app, 0.2)
    assert world.named("cannon").transform.angle == 0
    pads.on_stick_motion(None, "leftstick", SimpleNamespace(x=-0.9, y=0.3))
    run(app, 0.3)
    pads.on_disconnect(None)
    angle = world.named("cannon").transform.angle
    for button in ("x", "a", "start"):
        pads.on_button_press(None, button)
        run(app, 0.1)
    assert world.named("cannon").transform.angle == pytest.approx(angle)
    assert angle < -10
    assert (world.event_counts["pressed"], world.event_counts["fired"], pages(app)) == (
        1,
        1,
        ["pause"],
    )
