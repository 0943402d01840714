"""The real window under a real window manager, on X11 and, in the long run, under Wine."""

import json
import signal
import subprocess

import numpy as np
import pytest

from tests.desktop import GAME, PATIENCE, ManagedDesktop, eventually
from tests.probed import Probed
from tests.wine import WineDesktop

UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
NUMBER_PAD = (80, 83, 88, 85)  # X's key codes.
# The keys where an English keyboard has W, A, S, D, Q, Z and X. Russian is the second of two
# layouts, since with it alone Wine makes up its scan codes.
LAYOUTS = {
    "fr": (25, 38, 39, 40, 24, 52, 53),
    "us,ru": [f"Cyrillic_{name}" for name in ("tse", "ef", "yeru", "ve", "shorti", "ya", "che")],
}
SCREEN = (1280, 1200)


@pytest.fixture(params=["x11", pytest.param("wine", marks=pytest.mark.long)])
def screen(request, desktop):
    return desktop(kind={"x11": ManagedDesktop, "wine": WineDesktop}[request.param])


def noted_place(screen):
    file = screen.home / "saves" / "_window.json"
    return json.loads(file.read_text()) if file.exists() else {}


def drag_corner(screen, *offsets):
    """Takes the window by its bottom right corner, which is Windows's own or else openbox's."""
    x, y, width, height = screen.area()
    reach = -2 if isinstance(screen, WineDesktop) else 2
    start = (x + width - 3, y + height + reach)
    return screen.drag(start, *((start[0] + across, start[1] + down) for across, down in offsets))


def toggle_maximised(screen):
    """By a double click on the title bar, or by its button: Wine takes the first for a drag."""
    if isinstance(screen, WineDesktop):
        screen.press_in_title_bar(screen.MAXIMISE)
        return
    x, y, width, _ = screen.area()
    screen.xdo("mousemove", x + width // 2, y - 10, "sleep", 0.6, "click", "--repeat", 2, "--delay", 60, 1)  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_keys_steer_by_position(screen, layout):
    subprocess.run(["setxkbmap", layout], env=screen.env, check=True)
    probe = Probed(screen)
    assert probe.type(*LAYOUTS[layout]) == ([UP, LEFT, DOWN, RIGHT], ["secondary"])
    assert probe.heard("steer")[-1] == (0, 0)


def test_the_number_pad_steers_the_page_keys_leap_and_alt_enter_does_not_act(screen):
    probe = Probed(screen)
    assert probe.type(*NUMBER_PAD, "Num_Lock", *NUMBER_PAD, "Num_Lock") == ([UP, LEFT, DOWN, RIGHT] * 2, [])  # fmt: skip
    assert probe.type("Up", "Left", "Down", "Right")[0] == [UP, LEFT, DOWN, RIGHT]
    leaps = ["page_up", "page_down", "home", "end"]
    assert probe.type("Prior", "Next", "Home", "End", 81, 89, 79, 87)[1] == leaps * 2
    assert probe.type("Return", "alt+Return")[1] == ["act", "full_screen"]
    probe.await_size(SCREEN)


def test_a_key_that_was_let_go_in_another_window_works_at_once(screen):
    probe = Probed(screen)
    screen.xdo("keydown", "Left")
    eventually(lambda: LEFT in probe.heard("steer"))
    screen.xdo("windowminimize", screen.window)
    eventually(lambda: "blur" in probe.commands())
    assert probe.heard("steer")[-1] == (0, 0)
    screen.xdo("keyup", "Left", "sleep", 0.3, "windowactivate", "--sync", screen.window, "sleep", 0.5)  # fmt: skip
    assert probe.type("Left")[0] == [LEFT]


def test_the_first_loss_of_focus_to_another_window_is_heard(screen):
    probe = Probed(screen)
    screen.x.screen().root.create_window(0, 0, 99, 99, 0, 0).map()
    screen.x.sync()
    eventually(lambda: probe.commands() == ["blur"])


def test_a_focus_that_comes_and_goes_between_two_frames_is_a_loss(desktop):
    probe = Probed(screen := desktop(kind=ManagedDesktop))
    (other := screen.x.screen().root.create_window(0, 0, 99, 99, 0, 0)).map()
    screen.x.sync()
    eventually(lambda: probe.commands() == ["blur"])
    screen.program.send_signal(signal.SIGSTOP)
    screen.xdo("windowactivate", "--sync", screen.window, "windowactivate", "--sync", other.id)
    screen.program.send_signal(signal.SIGCONT)
    eventually(lambda: probe.commands() == ["blur"] * 2)


def test_frames_follow_a_drag_and_full_screen_keeps_size_state_and_minimum(screen):
    probe = Probed(screen)
    for _ in drag_corner(screen, (10, -10), (60, -100), (100, -200)):
        before = len(probe.heard("size"))
        screen.xdo("mousemove_relative", 9, 0)
        eventually(lambda before=before: len(probe.heard("size")) > before)

    def there_and_back():
        size, area = probe.size(), screen.area()
        screen.xdo("key", "F11")
        probe.await_size(SCREEN)
        eventually(lambda: screen.area() == (0, 0, *SCREEN))
        screen.xdo("key", "F11")
        probe.await_size(size)
        eventually(lambda: screen.area() == area)

    eventually(lambda: noted_place(screen).get("size") == list(probe.size()))
    size = probe.size()
    assert size == pytest.approx((649, 760), abs=12)
    there_and_back()
    toggle_maximised(screen)
    eventually(lambda: noted_place(screen)["maximised"])
    there_and_back()
    toggle_maximised(screen)
    probe.await_size(size)
    eventually(lambda: not noted_place(screen)["maximised"])
    list(drag_corner(screen, (-20, -20), (-500, -500)))
    probe.await_size((360, 640))
    assert "blur" not in probe.commands()


def test_the_window_has_an_icon_and_opens_as_it_was_left(screen):
    probe = Probed(screen)

    def icon_colours():
        width, height, *pixels = screen.numbers_in("_NET_WM_ICON") or (0, 0)
        return np.array(pixels[: width * height], np.uint32).view(np.uint8).reshape(-1, 4)

    for blue_green_red in ((235, 130, 50), (64, 190, 255)):  # The tile and the drop.
        eventually(lambda c=blue_green_red: (np.abs(icon_colours()[:, :3] - np.array(c)).max(axis=1) < 25).any())  # fmt: skip
    list(drag_corner(screen, (10, -10), (100, -200)))
    screen.xdo("windowmove", screen.window, 211, 133)
    eventually(lambda: noted_place(screen).get("corner", [999])[0] < 230)
    size, area = probe.size(), screen.area()
    assert size != (540, 960)
    screen.close_window()
    probe = Probed(screen)
    assert screen.area() == area
    assert probe.heard("size") == [size]
    toggle_maximised(screen)
    eventually(lambda: probe.size()[0] > 1200)
    screen.close_window()
    probe = Probed(screen)
    eventually(lambda: probe.size()[0] > 1200)
    toggle_maximised(screen)
    eventually(lambda: screen.area() == area)


def test_a_window_that_was_left_on_a_lost_monitor_opens_on_this_one(screen):
    (screen.home / "saves").mkdir()
    (screen.home / "saves" / "_window.json").write_text('{"size": [400, 700], "corner": [2500, 90], "maximised": false}')  # fmt: skip
    assert Probed(screen).size() == (400, 700)
    x, y, width, height = screen.area()
    assert 0 <= x <= SCREEN[0] - width
    assert 0 <= y <= SCREEN[1] - height


def test_an_error_in_a_handler_ends_the_run_and_is_raised(screen):
    probe = Probed(screen)
    screen.xdo("key", "F3")
    errors = screen.program.communicate(timeout=PATIENCE)[1]
    assert screen.program.returncode == 1
    assert errors.rstrip().endswith("LookupError: F3 was pressed.")
    assert probe.heard("end") == [()]


@pytest.mark.long
def test_a_game_is_drawn_anew_while_its_corner_is_held_and_alt_enter_drops_nothing(screen):
    screen.launch("play", GAME)
    x, y, width, _ = screen.area()
    for _ in drag_corner(screen, (10, 0), (200, 0)):
        screen.xdo("mousemove_relative", 9, 0)
        eventually(lambda width=width: screen.size()[0] > width)
        eventually(lambda: screen.pixels()[y + 400, x + screen.size()[0] - 8, 2] > 200)  # The sky.
        width = screen.size()[0]
    screen.xdo("key", "alt+Return")
    eventually(lambda: screen.size() == SCREEN)
    screen.xdo("key", "alt+Return")
    eventually(lambda: screen.size()[0] == width)
    screen.close_window()
    assert screen.board()["variables"]["drops"] == 0
