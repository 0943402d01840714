"""Every game and menu, by keys or a gamepad alone."""

from types import SimpleNamespace

import pytest

from components.widgets import Dialogs
from engine.platform.desktop.gamepads import Gamepads
from engine.storage.folders import game_folders
from engine.units import ORIGIN, Point
from popdrop.app.application import Stage
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from systems.grid.board import board_of
from systems.lens import lens_of
from systems.ui.layout import reachable
from tests.kit import names, pages, run, start

LEFT, RIGHT, UP, DOWN = Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)


def staged(game=None, **options):
    stage = Stage(lambda game: Session(game, seed=1))
    if game:
        stage.enter(start(game, **options))
    else:
        stage.show_launcher()
    return stage


def keys(stage, *pressed):
    for key in pressed:
        if isinstance(key, Point):
            stage.steer(key)
            stage.steer(ORIGIN)
        else:
            stage.command(key)
        run(stage, 0.05)


def focused(stage):
    return stage.front.focused().name


def within_reach(stage):
    """The buttons that the arrows lead to, from where the focus is."""
    surface = stage.front
    keys(stage, LEFT)
    found = {surface.focused().press: dict(surface.scroll)}
    waiting = list(found)
    for press in waiting:
        for direction in (LEFT, RIGHT, UP, DOWN):
            surface.focus[surface.page], surface.scroll = press, dict(found[press])
            keys(stage, direction)
            assert surface.focused().in_sight
            if (reached := surface.focused().press) not in found:
                found[reached] = dict(surface.scroll)
                waiting.append(reached)
    return set(found)


def buttons(stage):
    return {p.press for p in reachable(stage.front.world) if p.widget.type == "button"}


@pytest.mark.parametrize("game", game_folders())
def test_each_game_takes_a_move_and_all_its_buttons_can_be_reached(game):
    stage = staged(game)
    keys(stage, RIGHT, "act", RIGHT, "act", RIGHT, "act")
    counts = stage.session.world.event_counts
    assert counts["dropped"] + counts["fired"] + counts["landed"] + counts["tapped"]
    keys(stage, "switch")
    assert within_reach(stage) == buttons(stage)


@pytest.mark.parametrize("page", ["launcher", "pause", "settings", "levels", "erase_picker", "restart_question"])  # fmt: skip
def test_all_buttons_of_each_menu_can_be_reached(page):
    stage = staged(None if page in ("launcher", "erase_picker") else "bubble-shooter")
    if page == "levels":
        stage.session.world.variables.set(
            "level_stars", dict.fromkeys(stage.session.game.level_names[:25], 1)
        )
        stage.command("back")
    stage.menus.world.shared(Dialogs).open = [page]
    assert within_reach(stage) == buttons(stage)


def test_the_launcher_starts_a_game_and_the_result_leads_on():
    stage = staged()
    keys(stage, DOWN, DOWN, "act")
    assert stage.session.game.id == "fish-drop"
    stage.session.world.end("lost")
    run(stage, 2)
    assert focused(stage) == "play_again"
    keys(stage, "act")
    assert stage.session.world.playing


def test_a_held_arrow_sweeps_the_aim_and_a_tap_nudges_it():
    stage = staged("watermelon-drop")
    dropper = stage.session.world.named("dropper").transform
    keys(stage, LEFT)
    assert dropper.x == 268
    stage.steer(RIGHT)
    run(stage, 1)
    assert dropper.x > 440


def test_a_piece_is_carried_to_a_merge_put_back_and_sold():
    stage = staged("tropical-merge")
    world = stage.session.world
    stage.board.cursor = board_of(world).cells.centre((2, 4))
    keys(stage, "act", UP, "back")
    assert (pages(stage), world.tagged("held"), world.event_counts["landed"]) == ([], [], 0)
    keys(stage, DOWN, "act", UP, UP, "act")
    assert board_of(world).pieces[2, 2].prefab.name == "banana_bunch"
    before = names(world)
    keys(stage, "act", "switch", "act")
    assert (world.variables.values["gold"], len(names(world))) == (2, len(before) - 1)


def test_a_zoomed_view_follows_the_keys_to_every_corner():
    stage = staged("tropical-merge", record=True)
    world = stage.session.world
    stage.wheel(Point(270, 480), -999)
    corners = set()
    for direction in (LEFT, UP, RIGHT, DOWN, LEFT):
        keys(stage, *[direction] * 8)
        run(stage, 0.6)
        x, y = lens_of(world).to_canvas(stage.board.cursor)
        assert max(abs(x - 270), abs(y - 480)) < 231
        corners.add(stage.board.cursor)
    assert len(corners) >= 4
    replay = Replay(stage.session.game, stage.session.recording())
    replay.finish()
    assert (lens_of(replay.world), lens_of(world).zoom) == (lens_of(world), 1.7)


def test_a_list_without_buttons_scrolls_and_escape_closes_a_games_dialog():
    stage = staged("tropical-merge")
    stage.board.world.shared(Dialogs).open = ["collection"]
    keys(stage, DOWN, DOWN, DOWN)
    assert stage.board.scroll["collection/chains"] > 200
    keys(stage, "back")
    assert (stage.board.page, pages(stage)) == ("", [])


def test_a_gamepads_stick_and_buttons_play():
    stage = staged("bubble-shooter")
    pads, world = Gamepads(stage), stage.session.world
    pads.on_stick_motion(None, "leftstick", SimpleNamespace(x=0.2, y=0.1))
    run(stage, 0.2)
    assert world.named("cannon").transform.angle == 0
    pads.on_stick_motion(None, "leftstick", SimpleNamespace(x=-0.9, y=0.3))
    run(stage, 0.3)
    pads.on_disconnect(None)
    angle = world.named("cannon").transform.angle
    for button in ("x", "a", "start"):
        pads.on_button_press(None, button)
        run(stage, 0.1)
    assert world.named("cannon").transform.angle == pytest.approx(angle)
    assert angle < -10
    assert (world.event_counts["pressed"], world.event_counts["fired"], pages(stage)) == (
        1,
        1,
        ["pause"],
    )
