"""The real program in a real window under Xvfb, driven by xdotool."""

import json
import os
import subprocess
import threading
import time
from contextlib import ExitStack

import numpy as np
import pytest
from PIL import ImageGrab

from tests.kit import POPDROP, answer, process

GAME = "watermelon-drop"
PATIENCE = 40  # Seconds until a test gives up. Nothing here measures speed.


def eventually(probe):
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


class Desktop:
    """An X server of our own, with one Popdrop on it at a time."""

    def __init__(self, exits, home, size, dpi):
        self.exits, self.home = exits, home
        line = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp"]  # fmt: skip
        server = exits.enter_context(subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
        exits.callback(server.terminate)
        self.display = f":{server.stdout.readline().strip()}"
        (home / "alsa.conf").write_text("pcm.!default { type hw card 31 }")  # No such device.
        self.env = os.environ | {"DISPLAY": self.display, "ALSA_CONFIG_PATH": f"{home}/alsa.conf"}
        resources = f"Xft.dpi: {dpi}\n"
        subprocess.run(
            ["xrdb", "-nocpp", "-"], input=resources, text=True, env=self.env, check=True
        )

    def launch(self, *arguments):
        line = [*POPDROP, *map(str, arguments)]
        self.program = subprocess.Popen(line, env=self.env, stderr=subprocess.PIPE, text=True)
        self.exits.enter_context(self.program)
        self.exits.callback(self.program.kill)
        self.window = eventually(lambda: self.xdo("search", "--name", "Popdrop")).split()[-1]
        eventually(lambda: self.pixels().std() > 20)

    def xdo(self, *arguments):
        line = ["xdotool", *map(str, arguments)]
        return subprocess.run(line, env=self.env, capture_output=True, text=True).stdout

    def mouse(self, x, y, *then):
        self.xdo("mousemove", "--window", self.window, x, y, *then)

    def size(self):
        facts = self.xdo("getwindowgeometry", "--shell", self.window).split()
        return tuple(int(fact.split("=")[1]) for fact in facts[3:5])

    def pixels(self):
        return np.asarray(ImageGrab.grab(xdisplay=self.display)).astype(int)

    def board(self, game=GAME):
        """The board as it was last saved, which is how the tests see inside."""
        try:
            return json.loads((self.home / "saves" / f"{game}.json").read_text())["board"]
        except FileNotFoundError:
            return None

    def await_drops(self, count):
        eventually(lambda: (board := self.board()) and board["variables"]["drops"] >= count)

    def await_dropper_at(self, x):
        def there():
            entities = (self.board() or {}).get("entities", [])
            return any(e["prefab"] == "dropper" and abs(e["motion"][1] - x) < 2 for e in entities)

        eventually(there)

    def quit(self):
        self.program.terminate()
        errors = self.program.communicate(timeout=PATIENCE)[1]
        assert (self.program.returncode, "Traceback" in errors) == (0, False), errors
        return errors


@pytest.fixture
def desktop(home):
    with ExitStack() as exits:
        yield lambda size="1280x1200", dpi=96: Desktop(exits, home, size, dpi)


def releases(recording):
    inputs = json.loads(recording.read_text())["takes"][-1]["inputs"]
    return [number for entry in inputs if entry[1] == "release" for number in entry[2:]]


def test_the_mouse_aims_and_only_the_primary_button_drops(desktop, tmp_path):
    screen, recording = desktop(), tmp_path / "run.json"
    screen.launch("play", GAME, "--record", recording)
    assert screen.size() == (540, 960)
    screen.mouse(150, 500, "click", 3, "click", 2, "click", 4)
    screen.await_dropper_at(150)
    assert screen.board()["variables"]["drops"] == 0
    screen.mouse(200, 500, "click", 1)
    screen.await_drops(1)
    screen.mouse(100, 600, "mousedown", 1)
    screen.mouse(380, 700)
    screen.await_dropper_at(380)
    screen.mouse(900, 700, "mouseup", 1)
    screen.await_drops(2)
    errors = screen.quit()
    assert errors.count("Playing without sound") == 1
    assert releases(recording) == pytest.approx([200, 500, 900, 700], abs=1)
    state = answer("replay", recording)
    assert (state["variables"], state["ticks"]) == tuple(map(screen.board().get, ("variables", "ticks")))  # fmt: skip


def test_the_window_fits_a_low_screen_and_letterboxes_when_resized(desktop, tmp_path):
    screen, recording = desktop("1366x768"), tmp_path / "run.json"
    screen.launch("play", GAME, "--record", recording)
    assert screen.size() == (376, 668)
    screen.xdo("windowsize", screen.window, 1000, 640)
    restart_button = (22, 320 + 16)
    eventually(lambda: np.dot(screen.pixels()[restart_button], (1, 0, -1)) > 120)
    assert screen.pixels()[5:635, 5:995, 2].mean() > 200
    screen.mouse(560, 400, "click", 1)
    screen.await_drops(1)
    screen.quit()
    assert releases(recording) == pytest.approx([360, 600], abs=2)


def test_a_dense_screen_gets_real_pixels_and_the_same_pointer(desktop, tmp_path):
    screen, recording = desktop("1400x1600", dpi=192), tmp_path / "run.json"
    screen.launch("play", GAME, "--record", recording)
    assert screen.size() == (788, 1400)
    assert screen.pixels()[1390, 780, 2] > 200
    screen.mouse(394, 700, "click", 1)
    screen.await_drops(1)
    screen.quit()
    assert releases(recording) == pytest.approx([270, 480], abs=2)


def test_the_launcher_starts_a_game_that_survives_a_kill_and_escape_pauses(desktop):
    screen = desktop()
    screen.launch()
    screen.mouse(270, 270, "click", 1)
    eventually(screen.board)
    screen.mouse(270, 500, "click", 1)
    screen.await_drops(1)
    screen.program.kill()
    eventually(lambda: not screen.xdo("search", "--name", "Popdrop"))
    screen.launch("play", GAME)
    screen.mouse(100, 500, "click", 1)
    screen.await_drops(2)
    screen.xdo("windowfocus", screen.window, "key", "Escape")
    eventually(lambda: screen.pixels()[940, 20].max() < 160)
    screen.quit()


def test_losing_the_focus_pauses_but_opening_under_the_pointer_does_not(desktop):
    screen = desktop()
    screen.xdo("mousemove", 270, 500)
    screen.launch("play", GAME)
    screen.xdo("windowfocus", screen.window, "click", 1)
    screen.await_drops(1)
    screen.xdo("mousemove", 1000, 500)
    screen.xdo("windowfocus", screen.xdo("search", "--maxdepth", 0, "--name", "").strip())
    eventually(lambda: screen.pixels()[940, 20].max() < 160)
    screen.quit()


def test_full_screen_comes_and_goes_and_a_right_click_swaps(desktop, tmp_path):
    screen, recording = desktop("1000x800"), tmp_path / "run.json"
    screen.launch("play", "bubble-shooter", "--record", recording)
    screen.mouse(200, 300, "click", 3)
    eventually(lambda: (screen.board("bubble-shooter") or {}).get("events", {}).get("pressed"))
    screen.xdo("windowfocus", screen.window, "key", "F11")
    eventually(lambda: screen.pixels()[:, 900:].mean() > 20)
    screen.window = screen.xdo("search", "--name", "Popdrop").split()[-1]
    screen.xdo("windowfocus", screen.window, "key", "F11")
    eventually(lambda: screen.pixels()[:, 900:].mean() < 5)
    screen.quit()
    assert "fired" not in answer("replay", recording)["events"]


def test_the_real_stream_plays_the_music(desktop, home):
    screen, pipe = desktop(), home / "speaker"
    os.mkfifo(pipe)
    (home / "alsa.conf").write_text(
        f'pcm.!default {{ type file slave.pcm {{ type null }} file "{pipe}" format raw }}'
    )
    blocks = []

    def listen():
        """Reads about as fast as a speaker would, which is what paces the stream."""
        with os.fdopen(os.open(pipe, os.O_RDWR), "rb") as speaker:
            while True:
                blocks.append(np.frombuffer(speaker.read(4410 * 8), np.float32))
                time.sleep(0.1)

    threading.Thread(target=listen, daemon=True).start()
    screen.launch("play", GAME)
    eventually(lambda: len(blocks) > 20 and all(block.std() > 0.01 for block in blocks[-20:]))
    assert "without sound" not in screen.quit()
    assert max(np.abs(block).max() for block in blocks) < 1


def test_without_portaudio_the_game_runs_and_says_how_to_get_it(desktop, tmp_path):
    screen = desktop()
    hide = "import ctypes.util as u; f = u.find_library; u.find_library = lambda n: None if 'portaudio' in n else f(n)"
    (tmp_path / "sitecustomize.py").write_text(hide)
    screen.env["PYTHONPATH"] = str(tmp_path)
    screen.launch("play", GAME)
    assert screen.quit().count("libportaudio2") == 1


def test_a_replay_shows_in_a_window_and_doctor_is_content(desktop, tmp_path):
    screen, recording = desktop(), tmp_path / "run.json"
    answer("sim", GAME, "--bot", "random", "--seconds", 1, "--record", recording)
    screen.launch("replay", recording)
    assert screen.program.wait(PATIENCE) == 0
    doctor = process("doctor", env=screen.env)
    assert (doctor.returncode, "1280 x 1200" in doctor.stdout) == (0, True)
