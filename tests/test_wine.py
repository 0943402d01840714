"""Popdrop as Windows software, played in a real window with Windows's own title bar."""

import json

import pytest

from engine.storage.folders import game_folders
from tests.desktop import GAME, PATIENCE, eventually
from tests.probed import Probed
from tests.touch_screens import toggle_full_screen
from tests.wine import WineDesktop, windows_path

pytestmark = pytest.mark.long

SIGN_OUT = """
import ctypes
WM_ENDSESSION, user32 = 0x16, ctypes.windll.user32
assert (window := user32.FindWindowW(None, "Popdrop"))
user32.SendMessageW(window, WM_ENDSESSION, 1, 0)
"""


def drop(screen, count):
    screen.mouse(screen.size()[0] // 2 + 20 * count, 500, "click", 1)
    screen.await_drops(count)


def is_paused(screen):
    """The sky is dimmed."""
    x, y, _, _ = screen.area()
    return 20 < screen.pixels()[y + 400, x + 14].max() < 160


def test_a_game_is_played_moved_minimised_closed_and_resumed(desktop):
    screen = desktop(kind=WineDesktop)
    screen.launch()
    screen.mouse(144, 296, "click", 1)
    eventually(screen.board)
    drop(screen, 1)

    x, y, width, height = screen.area()
    list(screen.drag((x + 300, y + 13), (x + 280, y + 3), (x + 180, y - 37)))
    moved = (x - 120, y - 50, width, height)
    eventually(lambda: screen.area() == moved)
    drop(screen, 2)
    for count in (3, 4):
        toggle_full_screen(screen)
        drop(screen, count)
    assert screen.area() == moved

    screen.press_in_title_bar(screen.MINIMISE)
    eventually(lambda: not screen.xdo("search", "--onlyvisible", "--name", "Popdrop"))
    screen.xdo("windowactivate", "--sync", screen.window)
    eventually(lambda: is_paused(screen))
    eventually(lambda: screen.mouse(274, 230, "click", 1, "sleep", 1) or not is_paused(screen))
    drop(screen, 5)

    screen.press_in_title_bar(screen.CLOSE)
    screen.await_exit()
    left = screen.board()
    screen.launch("play", GAME)
    assert screen.area() == moved
    drop(screen, left["variables"]["drops"] + 1)
    screen.quit()
    assert screen.board()["variables"]["drops"] == left["variables"]["drops"] + 1


def test_a_saved_full_screen_opens_plays_and_can_be_left(desktop):
    screen = desktop(kind=WineDesktop)
    screen.launch("play", GAME)
    area = screen.area()
    toggle_full_screen(screen)
    screen.quit()
    screen.launch("play", GAME)
    eventually(lambda: screen.size() == screen.screen)
    drop(screen, 1)
    toggle_full_screen(screen)
    eventually(lambda: screen.area() == area)
    drop(screen, 2)
    screen.quit()


def test_at_150_percent_the_wheel_turns_where_the_pointer_is_and_frames_wait_for_the_screen(
    desktop,
):
    screen = desktop("1280x1700", 144, WineDesktop)
    probe = Probed(screen)
    assert probe.size() == (810, 1440)
    screen.mouse(700, 300, "click", 1, "click", 5)
    [wheel], [press] = eventually(lambda: probe.heard("wheel")), probe.heard("press")
    assert press == pytest.approx((465, 180), abs=12)
    assert wheel == pytest.approx((*press, 60), abs=1)
    assert probe.heard("swap interval") == [(1,)]


def test_signing_out_ends_the_run_before_windows_goes_on(desktop):
    screen = desktop(kind=WineDesktop)
    probe = Probed(screen)
    assert screen.wine.run(*screen.wine.python, "-c", SIGN_OUT, timeout=PATIENCE).returncode == 0
    assert probe.heard("end") == [()]


def test_gamepads_that_cannot_start_are_reported_and_play_goes_on(desktop):
    screen = desktop(kind=WineDesktop)
    del screen.env["PYGLET_WIN32_DISABLE_XINPUT"]  # Wine's XInput lacks a function.
    screen.launch("play", GAME)
    drop(screen, 1)
    assert "Gamepads cannot be started: " in screen.quit()
    assert "Gamepads cannot be started: " in screen.wine.process("doctor").stdout


def test_the_command_line_makes_checks_plays_and_replays_a_game(desktop, tmp_path):
    wine = desktop(kind=WineDesktop).wine

    def answer(*arguments):
        result = wine.process(*arguments, "--json")
        assert result.returncode == 0, result.stdout + result.stderr
        return json.loads(result.stdout)

    assert [game["id"] for game in answer("list")] == list(game_folders())
    mine, recording = (windows_path(tmp_path / "my games" / name) for name in ("mine", "run.json"))
    for line in (("new", mine, "--from", GAME), ("check", mine)):
        result = wine.process(*line)
        assert result.returncode == 0, result.stdout + result.stderr
    played = answer("sim", mine, "--bot", "random", "--seconds", 10, "--record", recording)
    assert played["events"]["dropped"] > 1
    assert answer("replay", recording)["pieces"] == played["pieces"]
