import sys
from types import SimpleNamespace

from engine.inputs import Listener
from engine.platform.desktop import gamepads
from engine.platform.desktop.gamepads import Gamepads, rumble
from engine.units import Point
from tests.kit import of_topic, start


class Pad:
    """Stands in for a gamepad, with the two methods of pyglet's `Controller`."""

    def __init__(self):
        self.calls = []

    def rumble_play_weak(self, strength, seconds):
        self.calls.append(("weak", strength, seconds))

    def rumble_play_strong(self, strength, seconds):
        self.calls.append(("strong", strength, seconds))


class UnpluggedPad(Pad):
    def rumble_play_weak(self, strength, seconds):
        raise OSError


def test_heavy_rumble_adds_the_strong_motor_and_a_lost_pad_harms_nothing():
    pad = Pad()
    for strength in (0.2, 0.9):
        rumble([UnpluggedPad(), pad], strength, 0.05)
    assert pad.calls == [("weak", 0.2, 0.05), ("weak", 0.9, 0.05), ("strong", 0.9, 0.05)]


def test_a_failure_to_start_gamepads_is_reported(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(gamepads, "_LINUX_DEVICES", tmp_path)
    monkeypatch.setitem(sys.modules, "pyglet.input", None)
    assert Gamepads(Listener()).connected == []
    assert "Gamepads cannot be started: import of pyglet.input" in capsys.readouterr().err


def test_a_pad_that_cannot_be_opened_is_named_and_a_machine_without_devices_is_no_failure(
    monkeypatch, tmp_path
):
    def refuse():
        raise PermissionError("Permission denied")

    monkeypatch.setattr(gamepads, "_LINUX_DEVICES", tmp_path / "none")
    told = []
    pads = Gamepads(Listener(), told.append)
    pads.on_connect(SimpleNamespace(name="Thumbs", open=refuse))
    assert told == ["The gamepad Thumbs cannot be opened: Permission denied."]
    assert pads.connected == []


def rumble_of_merging(game, prefab):
    world = start(game).world
    for x in (260, 280):
        world.spawn(prefab, Point(x, 650))
    [cue] = of_topic(world.tick(), "rumble")
    return cue.strength, cue.seconds


def test_merges_rumble_as_each_game_says():
    small, large = (rumble_of_merging("watermelon-drop", fruit) for fruit in ("grape", "melon"))
    assert large[0] > 3 * small[0]
    assert large[1] > 3 * small[1]
    assert rumble_of_merging("fish-drop", "squid")[1] == 0.05
    assert rumble_of_merging("kawaii-fruits", "lime")[1] == 0.05
