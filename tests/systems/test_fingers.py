"""Several fingers, momentum, bars that are dragged, and keys that leap."""

import pytest

from components.drag import Held
from engine.inputs import Pointer
from engine.snapshot import take_snapshot
from engine.storage.folders import game_folders
from engine.units import ORIGIN, Point
from popdrop.app.application import Application
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay
from popdrop.app.session import Session, state_of
from systems.grid.board import board_of
from systems.lens import lens_of
from systems.ui.scrolling import thumb_of
from tests.kit import answer, click, pages, released, run, shipped, start, widgets


def playing(game=None, level=1):
    app = Application(Session)
    app.enter(start(game, level)) if game else app.show_launcher()
    return app


def fingers(app, *touches):
    """Each is a finger, an action and a place, a tick apart."""
    for finger, action, at in touches:
        app.touch(finger, Pointer(action, Point(*at)))
        app.tick()


def stroke(finger, start, end, ticks=4):
    moves = [Point(*start).moved(Point(*end).minus(start), (n + 1) / ticks) for n in range(ticks)]
    return [(finger, "press", start), *((finger, "drag", at) for at in moves), (finger, "release", end)]  # fmt: skip


def counts(app):
    return app.session.world.event_counts


def replayed(session):
    replay = Replay(
        session.game, Recording.model_validate_json(session.recording().model_dump_json())
    )
    replay.finish()
    return take_snapshot(replay.world).digest()


def test_a_pinch_that_starts_on_an_item_zooms_and_pans_and_moves_nothing():
    app = playing(released("tropical-merge"))
    world, before = app.session.world, state_of(app.session.world)["pieces"]
    item = board_of(world).cells.centre((2, 4))
    fingers(app, (1, "press", item))
    assert world.having(Held)
    fingers(app, (2, "press", item.moved((100, 0))))
    fingers(app, (1, "drag", item.moved((-20, 30))), (2, "drag", item.moved((120, 30))))
    fingers(app, (1, "release", item), (2, "drag", ORIGIN), (2, "release", ORIGIN))
    run(app, 1)
    assert lens_of(world).zoom == pytest.approx(1.4)
    assert lens_of(world).to_canvas(item.moved((50, 0))) == pytest.approx(item.moved((50, 30)), abs=2)  # fmt: skip
    assert state_of(world)["pieces"] == before
    assert replayed(app.session) == take_snapshot(world).digest()


@pytest.mark.parametrize(("by", "zoom"), [(1.5, 1.5), (0.8, 0.8), (5, 1.7)])
def test_a_scenario_can_pinch(tmp_path, by, zoom):
    steps = (
        f"[pinch: {{at: [270, 500], by: {by}}}, expect: abs(board.camera.zoom - {zoom}) < 0.001]"
    )
    (tmp_path / "a.yaml").write_text(f"format: 1\ngame: tropical-merge\nsteps: {steps}")
    assert "landed" not in answer("test", tmp_path / "a.yaml")["events"]


@pytest.mark.parametrize("aim", [(200, 400), (300, 400)], ids=["held still", "moved"])
def test_a_second_finger_presses_a_button_while_the_first_aims(aim):
    app = playing("bubble-shooter")
    swap = widgets(app, "swap")[0].rect.centre
    fingers(
        app, (1, "press", (200, 400)), (1, "drag", aim), (2, "press", swap), (2, "release", swap)
    )
    assert (counts(app)["pressed"], counts(app)["fired"]) == (1, 0)
    run(app, 0.5)
    fingers(app, (1, "release", aim))
    assert counts(app)["fired"] == 1


@pytest.mark.parametrize("palm", [(520, 900), (48, 50)], ids=["on the board", "on a button"])
def test_a_palm_that_rests_blocks_nothing_and_does_nothing(palm):
    app = playing("watermelon-drop")
    fingers(app, (0, "press", palm))
    for finger in (1, 2):
        fingers(
            app, *stroke(finger, (200, 400), (200, 400)), (0, "drag", Point(*palm).moved((3, 3)))
        )
        run(app, 1)
    fingers(app, (0, "release", palm))
    assert (counts(app)["dropped"], counts(app)["pressed"]) == (2, 0)


@pytest.mark.parametrize("palm_comes", [1, 3], ids=["before it moves", "after"])
def test_a_palm_that_comes_down_does_not_spoil_a_stroke(palm_comes):
    app, touches = playing("watermelon-drop"), stroke(1, (150, 400), (350, 400))
    fingers(app, *touches[:palm_comes], (0, "press", (520, 900)), *touches[palm_comes:])
    assert [round(piece["at"][0]) for piece in state_of(app.session.world)["pieces"]] == [350]


def test_beside_a_palm_on_the_island_a_finger_moves_an_item_and_does_not_pinch():
    app = playing(released("tropical-merge"))
    centre = board_of(app.session.world).cells.centre
    fingers(app, (0, "press", (520, 700)))
    run(app, 1)
    fingers(app, *stroke(1, centre((2, 4)), centre((3, 4))))
    assert (counts(app)["landed"], lens_of(app.session.world).zoom) == (1, 1)


def scrolled(app):
    return widgets(app, "games")[0].scrolled


def test_a_list_that_is_flung_goes_on_and_a_press_only_stops_it():
    app = playing()
    fingers(app, *stroke(1, (270, 800), (270, 680), ticks=6))
    run(app, 0.2)
    assert (caught_at := scrolled(app)) > 200
    fingers(app, *stroke(1, (270, 600), (270, 600)))
    run(app, 1)
    assert (app.session, scrolled(app)) == (None, caught_at)


def test_a_list_stays_where_a_finger_has_held_it():
    app, touches = playing(), stroke(1, (270, 800), (270, 680))
    fingers(app, *touches[:-1])
    run(app, 0.2)
    fingers(app, touches[-1])
    run(app, 1)
    assert scrolled(app) == 120


def mouse(app, *points):
    for action, at in zip(["press", *["drag"] * (len(points) - 2), "release"], points, strict=True):
        app.point(Pointer(action, at))
        app.tick()


def test_the_thumb_of_a_scrollbar_follows_the_pointer():
    app = playing()
    grip = thumb_of(widgets(app, "games")[0]).centre
    mouse(app, grip, grip.moved((-90, 150)), grip.moved((-90, 150)))
    assert thumb_of(widgets(app, "games")[0]).centre == pytest.approx(grip.moved((0, 150)))


def test_a_volume_bar_can_be_dragged():
    app = playing()
    click(app, "settings")
    run(app, 0.6)
    for name, end in (("music", -44), ("effects", -500)):
        bar = widgets(app, f"{name}/meter")[0].rect.centre
        mouse(app, bar.moved((30, 15)), bar.moved((0, 200)), bar.moved((end, 200)))
    assert (app.settings["music_volume"], app.settings["effects_volume"]) == (25, 0)


def test_a_games_own_bar_is_recorded(make_game):
    bar = "{type: bar, at: [270, 480], size: [200, 20], value: n, max: 10, sets: n}"
    app = playing(make_game(f"systems: {{buttons: }}\nvariables: {{n: 0}}\nwidgets: {{b: {bar}}}"))
    mouse(app, Point(180, 480), Point(310, 480))
    assert app.session.world.variables.values["n"] == 7
    assert replayed(app.session) == take_snapshot(app.session.world).digest()


def test_keys_leap_through_a_list_and_the_focus_comes_along():
    app, seen = playing(), []
    for key in ("page_down", "end", "page_up", "home"):
        app.command(key)
        assert app.front.focused().in_sight
        seen.append((round(scrolled(app)), app.front.focused().press.row))
    last = round(widgets(app, "games")[0].overflow)
    assert [at for at, _ in seen] == [min(last, 763), last, max(0, last - 763), 0]
    assert (seen[1][1], seen[3][1]) == (len(game_folders()) - 1, 0)


def test_by_keys_the_level_picker_starts_on_the_present_level():
    app = playing(released("bubble-shooter"), 23)
    app.session.world.variables.set("level_stars", dict.fromkeys(shipped("bubble-shooter").level_names[:30], 1))  # fmt: skip
    click(app, "pause", "levels")
    assert (pages(app)[-1], app.front.focused().press.row) == ("levels", 22)
