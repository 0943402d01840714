"""What can be tried of macOS elsewhere: our side of it, with pyglet's own table of Mac keys."""

import runpy
import signal
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from engine.platform.desktop.keyboard import Keyboard
from engine.platform.desktop.window_mac import MacWindow
from engine.units import ORIGIN
from tests.desktop import GAME

W_A_S_D, NUMBER_PAD, ARROWS = (13, 0, 1, 2), (91, 86, 84, 88), (126, 123, 125, 124)  # Apple's.
CMD_Q = """
import os, signal
from engine.platform.desktop.window_x11 import X11Window
from popdrop.__main__ import main
from popdrop.app import application

application.AUTOSAVE_SECONDS = 1e6
def before_exit(_self, end):
    import pyglet
    def terminate(_seconds):
        end()
        os._exit(0)
    signal.signal(signal.SIGUSR1, lambda *_: pyglet.clock.schedule_once(terminate, 0))
X11Window.before_exit = before_exit
main()
"""


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(pyglet.options, "shadow_window", False)
    keymap = runpy.run_path(Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py")["keymap"]
    cocoa = MagicMock()
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", SimpleNamespace(keymap=keymap))
    return SimpleNamespace(window=MacWindow(None), keymap=keymap, cocoa=cocoa)


def heard_of(symbols, modifiers=0):
    heard = []
    keyboard = Keyboard(
        SimpleNamespace(steer=lambda way, resumed: heard.append(way), command=heard.append)
    )
    for symbol in symbols:
        keyboard.on_key_press(symbol, modifiers)
        keyboard.on_key_release(symbol, modifiers)
    return [each for each in heard if each != ORIGIN]


@pytest.mark.parametrize("codes", [W_A_S_D, NUMBER_PAD, ARROWS])
def test_keys_steer_by_position_but_not_with_command(mac, codes):
    from pyglet.window.key import MOD_COMMAND

    symbols = [mac.keymap[code] for code in codes]
    assert heard_of(symbols) == [(0, -1), (-1, 0), (0, 1), (1, 0)]
    assert heard_of(symbols, MOD_COMMAND) == []


def test_a_letter_that_english_lacks_does_nothing(mac):
    assert heard_of([None, mac.keymap[49]]) == ["act"]


def test_the_wheel_gets_back_the_sign_that_pyglet_has_flipped(mac):
    source = (Path(pyglet.__file__).parent / "window/cocoa/pyglet_view.py").read_text("utf-8")
    assert "dy = -nsevent.deltaY()" in source
    assert "scroll_x, scroll_y = getMouseDelta(nsevent)" in source
    assert mac.window.wheel(5, 6, -1) == (5, 6, 1)


def test_the_notice_of_termination_ends_the_run(mac):
    ended, cocoa = [], mac.cocoa
    cocoa.get_selector = cocoa.get_NSString = str
    mac.window.before_exit(lambda: ended.append(True))
    [method] = cocoa.ObjCSubclass().method().call_args.args
    centre = cocoa.ObjCClass().defaultCenter()
    _, selector, notice, _ = centre.addObserver_selector_name_object_.call_args.args
    assert (selector, notice) == (method.__name__.replace("_", ":"), "NSApplicationWillTerminateNotification")  # fmt: skip
    assert not ended
    method(None, None)
    assert ended


@pytest.mark.long
def test_a_game_is_saved_when_the_process_ends_inside_the_event_loop(desktop):
    screen = desktop()
    screen.launch("play", GAME, program=[sys.executable, "-c", CMD_Q])
    assert not screen.board()
    screen.program.send_signal(signal.SIGUSR1)
    screen.await_exit()
    assert screen.board()["variables"]["drops"] == 0
