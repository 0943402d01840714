"""Real X touch events and Windows's pointer messages, on the real window."""

import json
import sys
from itertools import pairwise

import pytest

from components.camera import Camera
from engine.units import Point
from popdrop.app.session import state_of
from systems.grid.board import board_of
from systems.lens import lens_of
from tests.desktop import GAME, TouchDesktop, eventually, releases
from tests.kit import answer, start
from tests.touch_screens import ManagedTouchDesktop, WineTouchDesktop, toggle_full_screen

ISLAND, SHOOTER, SWAP = "tropical-merge", "bubble-shooter", (452, 862)
SCREENS = [(TouchDesktop, 96), (ManagedTouchDesktop, 96), (ManagedTouchDesktop, 192), (WineTouchDesktop, 144)]  # fmt: skip


def inputs_of(recording):
    """Each as its kind and its values, without the readings of the clock."""
    takes = json.loads(recording.read_text())["takes"]
    return [entry[1:] for take in takes for entry in take["inputs"] if entry[1] != "clock"]


def actions_of(recording):
    return [kind for kind, *_ in inputs_of(recording) if kind not in ("hover", "drag", "pinch")]


def await_view(screen, zoom, pan):
    def reached():
        entities = screen.board(ISLAND)["entities"]
        [camera] = (e["components"]["camera"] for e in entities if e["prefab"] == "board")
        zoomed = camera.get("zoom", 1) == pytest.approx(zoom, abs=0.04)
        return zoomed and camera.get("pan", [0, 0]) == pytest.approx(pan, abs=8)

    eventually(reached)


def move_two_fingers(screen, starts, ends):
    for finger, at in enumerate(starts, 1):
        screen.touch(screen.BEGIN, *at, finger)
    for kind, share in ((screen.MOVE, 0.5), (screen.MOVE, 1), (screen.END, 1)):
        for finger, (begin, end) in enumerate(zip(starts, ends, strict=True), 1):
            screen.touch(kind, *begin.moved(end.minus(begin), share), finger)


def pinch_and_pan(screen):
    """The first finger lands on an item. The view ends as it began."""
    world = start(ISLAND).world
    [(_, camera)] = world.query(Camera)
    item = lens_of(world).to_canvas(board_of(world).cells.centre((2, 4)))
    zoom, pan = camera.zoom, camera.pan
    near = [item, Point(540 - item.x, 960 - item.y)]
    wide = [at.moved(at.minus(Point(270, 480)), 0.15) for at in near]
    aside = [at.moved(Point(60, 90)) for at in wide]
    move_two_fingers(screen, near, wide)
    await_view(screen, 1.15 * zoom, list(pan))
    move_two_fingers(screen, wide, aside)
    await_view(screen, 1.15 * zoom, list(pan.moved((60, 90), 1 / 1.15 / zoom)))
    move_two_fingers(screen, aside, near)
    await_view(screen, zoom, list(pan))


def swap_while_aiming(screen, count=1):
    screen.touch(screen.BEGIN, 200, 500)
    screen.touch(screen.MOVE, 160, 450)
    for kind in (screen.BEGIN, screen.END):
        screen.touch(kind, *SWAP, finger=2)
    screen.await_event(SHOOTER, "pressed", count)
    for kind in (screen.MOVE, screen.END):
        screen.touch(kind, 120, 400)
    screen.await_event(SHOOTER, "fired", count)


def play(screen, game, recording, **options):
    screen.launch("play", game, "--seed", 1, "--record", recording, **options)
    screen.await_event(game, "started")


def replayed(screen, recording):
    """The command fails unless it ends in the recorded state, which holds on one system only."""
    if not isinstance(screen, WineTouchDesktop):
        return answer("replay", recording)
    result = screen.wine.process("replay", recording, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_a_second_finger_presses_swap_while_the_first_aims(desktop, tmp_path):
    screen, recording = desktop("1280x1504", 192, ManagedTouchDesktop), tmp_path / "run.json"
    play(screen, SHOOTER, recording)
    swap_while_aiming(screen)
    screen.quit()
    assert actions_of(recording) == ["press", "widget", "release"]
    assert releases(recording) == pytest.approx([120, 400], abs=3)
    # The server moves the mouse along with the first finger, which must not show.
    kinds = [kind for kind, *_ in inputs_of(recording)]
    assert "hover" not in kinds[kinds.index("press") :]
    assert replayed(screen, recording)["events"]["fired"] == 1


@pytest.mark.long
@pytest.mark.parametrize(("kind", "dpi"), SCREENS)
def test_each_finger_counts_once_before_in_and_after_full_screen(kind, dpi, desktop, tmp_path):
    screen, recording = desktop("1280x1504", dpi, kind), tmp_path / "run.json"
    play(screen, SHOOTER, recording)
    swap_while_aiming(screen)
    for count in (2, 3):
        toggle_full_screen(screen)
        swap_while_aiming(screen, count)
    screen.quit()
    assert actions_of(recording) == ["press", "widget", "release"] * 3
    assert releases(recording) == pytest.approx([120, 400] * 3, abs=3)
    assert replayed(screen, recording)["events"]["fired"] == 3


@pytest.mark.long
@pytest.mark.parametrize(("kind", "dpi"), SCREENS)
def test_two_fingers_zoom_and_pan_the_island_and_move_no_item(kind, dpi, desktop, tmp_path):
    screen, recording = desktop("1280x1504", dpi, kind), tmp_path / "run.json"
    play(screen, ISLAND, recording)
    pinch_and_pan(screen)
    for _ in range(2):
        toggle_full_screen(screen)
        pinch_and_pan(screen)
    screen.quit()
    assert actions_of(recording) == ["press", "cancel"] * 9
    before = json.loads(json.dumps(state_of(start(ISLAND).world)["pieces"]))
    assert replayed(screen, recording)["pieces"] == before


@pytest.mark.long
@pytest.mark.parametrize("kind", [ManagedTouchDesktop, WineTouchDesktop])
def test_a_palm_that_rests_blocks_no_finger_and_drops_nothing(kind, desktop, tmp_path):
    screen, recording = desktop(kind=kind), tmp_path / "run.json"
    play(screen, GAME, recording)
    screen.touch(screen.BEGIN, 520, 900)
    for count, x in enumerate((120, 400), 1):
        for step, at in ((screen.BEGIN, 270), (screen.MOVE, x), (screen.END, x)):
            screen.touch(step, at, 400, finger=2)
        screen.touch(screen.MOVE, 520 + count, 902)
        screen.await_drops(count)
    screen.touch(screen.END, 522, 902)
    lifted = screen.board()["ticks"]
    eventually(lambda: screen.board()["ticks"] > lifted + 60)
    screen.quit()
    assert releases(recording) == pytest.approx([120, 400, 400, 400], abs=3)


@pytest.mark.long
def test_a_finger_that_is_down_goes_on_through_a_change_of_full_screen(desktop, tmp_path):
    screen, recording = desktop(kind=ManagedTouchDesktop), tmp_path / "run.json"
    play(screen, SHOOTER, recording)
    screen.touch(screen.BEGIN, 300, 300)
    toggle_full_screen(screen)
    for kind in (screen.MOVE, screen.END):
        screen.touch(kind, 120, 400)
    screen.await_event(SHOOTER, "fired")
    screen.quit()
    assert actions_of(recording) == ["press", "release"]
    assert releases(recording) == pytest.approx([120, 400], abs=3)


@pytest.mark.long
def test_the_mouse_works_between_touches(desktop, tmp_path):
    screen, recording = desktop(kind=ManagedTouchDesktop), tmp_path / "run.json"
    play(screen, GAME, recording)
    screen.stroke((200, 500), (120, 400))
    screen.await_drops(1)
    screen.mouse(400, 400)
    screen.await_dropper_at(400)
    screen.xdo("click", 1)
    screen.await_drops(2)
    screen.stroke((200, 500), (220, 400))
    screen.await_drops(3)
    screen.quit()
    assert releases(recording) == pytest.approx([120, 400, 400, 400, 220, 400], abs=3)


@pytest.mark.long
@pytest.mark.parametrize("ending", ["CANCELLED", "CAPTURE_LOST"])
def test_a_touch_that_windows_takes_back_fires_nothing(ending, desktop, tmp_path):
    screen, recording = desktop(kind=WineTouchDesktop), tmp_path / "run.json"
    play(screen, SHOOTER, recording)
    for kind in (screen.BEGIN, getattr(screen, ending), screen.MOVE, screen.END):
        screen.touch(kind, 300, 300)
    swap_while_aiming(screen)
    screen.quit()
    assert actions_of(recording) == ["press", "cancel", "press", "widget", "release"]


@pytest.mark.long
@pytest.mark.parametrize("lack", ["LIBRARY = 'libXi.so.absent'", "VERSION = (2, 99)"])
def test_without_xinput_2_a_finger_is_the_mouse(lack, desktop, tmp_path):
    screen, recording = desktop(kind=TouchDesktop), tmp_path / "run.json"
    script = f"from engine.platform.desktop import touch_x11; touch_x11.{lack}; from popdrop.__main__ import main; main()"  # fmt: skip
    play(screen, SHOOTER, recording, program=[sys.executable, "-c", script])
    screen.touch(screen.BEGIN, 200, 500)
    for kind in (screen.BEGIN, screen.END):
        screen.touch(kind, *SWAP, finger=2)
    for kind in (screen.MOVE, screen.END):
        screen.touch(kind, 120, 400)
    screen.await_event(SHOOTER, "fired")
    screen.quit()
    assert actions_of(recording) == ["press", "release"]


def moves_of(game):
    """An event that a move raises, and strokes that each make one."""
    if game != "tropical-merge":
        strokes = [((200, 500), (x, 400)) for x in (120, 420, 340)]
        return {"watermelon-drop": "dropped", "bubble-shooter": "fired"}[game], strokes
    centre = board_of(start(game).world).cells.centre
    path = [(2, 4), (3, 4), (3, 3), (2, 3)]
    return "landed", list(pairwise(map(centre, path)))


@pytest.mark.long
@pytest.mark.parametrize("dpi", [96, 192])
@pytest.mark.parametrize("game", ["watermelon-drop", "bubble-shooter", "tropical-merge"])
def test_a_finger_plays(game, dpi, desktop, tmp_path):
    screen, recording = (
        desktop("1280x1504" if dpi > 96 else "1280x1200", dpi, TouchDesktop),
        tmp_path / "run.json",
    )
    event, (plain, held, resized) = moves_of(game)
    screen.launch("play", game, "--seed", 1, "--record", recording)
    assert screen.size()[1] == (1304 if dpi > 96 else 960)

    def settle(count):
        screen.await_event(game, event, count)
        ticks = screen.board(game)["ticks"]
        eventually(lambda: screen.board(game)["ticks"] > ticks)

    screen.stroke(*plain)
    settle(1)
    screen.stroke(*held, hold=1.2)
    settle(2)

    screen.xdo("windowsize", screen.window, 900, 1300 if dpi > 96 else 700)
    eventually(lambda: screen.pixels()[5, 890].any())
    screen.stroke(*resized)
    settle(3)

    outside = (1000 if dpi == 96 else 700, 400)
    screen.stroke(resized[1], outside)
    screen.await_event(game, *(("refused", 1) if game == "tropical-merge" else (event, 4)))
    screen.quit()
    ends = [plain[1], held[1], resized[1], outside]
    assert releases(recording) == pytest.approx([number for end in ends for number in end], abs=3)
    assert "pressed" not in answer("replay", recording)["events"]
