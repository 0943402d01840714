"""The real program in a real window under Xvfb, driven by xdotool."""

import os
import subprocess
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from tests.desktop import GAME, PATIENCE, eventually, releases
from tests.kit import answer, command, process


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


@pytest.mark.long
def test_a_dense_screen_gets_real_pixels_and_the_same_pointer(desktop, tmp_path):
    screen, recording = desktop("1400x1600", dpi=192), tmp_path / "run.json"
    screen.launch("play", GAME, "--record", recording)
    assert screen.size() == (788, 1400)
    eventually(lambda: screen.pixels()[1390, 780, 2] > 200)  # After the loading screen.
    screen.mouse(394, 700, "click", 1)
    screen.await_drops(1)
    screen.quit()
    assert releases(recording) == pytest.approx([270, 480], abs=2)


def test_the_launcher_starts_a_game_that_survives_a_kill_and_escape_pauses(desktop):
    screen = desktop()
    screen.launch()
    screen.mouse(140, 270, "click", 1)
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


@pytest.mark.long
def test_a_replay_shows_in_a_window_and_doctor_is_content(desktop, tmp_path):
    screen, recording = desktop(), tmp_path / "run.json"
    answer("sim", GAME, "--bot", "random", "--seconds", 1, "--record", recording)
    screen.launch("replay", recording)
    assert screen.program.wait(PATIENCE) == 0
    doctor = process("doctor", env=screen.env)
    assert doctor.returncode == 0
    assert "1280 x 1200" in doctor.stdout


def test_the_keyboard_starts_aims_drops_and_shows_its_focus(desktop):
    screen = desktop()
    screen.launch()

    def ring():
        return (np.abs(screen.pixels() - (255, 242, 77)).max(axis=2) < 2).sum()

    assert ring() < 500
    screen.xdo("windowfocus", screen.window, "key", "Down")
    eventually(lambda: ring() > 2000)
    screen.xdo("key", "Return")
    eventually(screen.board)
    screen.xdo("keydown", "Left")
    eventually(lambda: any(e["prefab"] == "dropper" and e["motion"][1] < 100 for e in screen.board()["entities"]))  # fmt: skip
    screen.xdo("keyup", "Left", "key", "space")
    screen.await_drops(1)
    screen.quit()


def test_safe_margins_shrink_the_canvas_and_the_pointer_follows(desktop, home, tmp_path):
    screen, recording = desktop(), tmp_path / "run.json"
    (home / "saves").mkdir()
    (home / "saves" / "_settings.json").write_text('{"format": 1, "profile": {"safe_margin": 60}}')
    screen.launch("play", GAME, "--record", recording)
    screen.mouse(30, 906, "click", 1)
    screen.await_drops(1)
    screen.quit()
    assert releases(recording) == pytest.approx([0, 959], abs=1.5)


@pytest.mark.long
def test_watch_follows_yaml_art_and_shaders_and_outlives_faults(desktop, make_game):
    sky = "vec3 backdrop(vec2 at, float time) { return vec3(%s); }"
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="%s"/></svg>'  # fmt: skip
    text = """
        extends: watermelon-drop
        backdrop: {shader: flat.glsl, without: uniforms}
        variables: {dial: %s}
        widgets: {mark: {type: picture, at: [270, 500], size: [50, 50], file: mark.svg}}
        rules: {r: {when: dropped, do: [add: {score: 6 / dial}]}}
    """
    folder = make_game(text % 1, {"flat.glsl": sky % "0, 0, 1", "mark.svg": square % "red"})
    screen = desktop()

    def shows(x, y, color):
        eventually(lambda: np.abs(screen.pixels()[y, x] - color).max() < 30)

    def drop_for(score):
        screen.mouse(200, 700, "click", 1)
        eventually(
            lambda: (
                (screen.board("mine") or {"variables": {}})["variables"].get("score", 0) >= score
            )
        )

    banner, clear = (58, 10, 24), (0, 255, 0)
    screen.launch("play", folder, "--watch")
    drop_for(6)
    (folder / "mark.svg").write_text(square % "yellow")
    shows(270, 500, (255, 255, 0))
    (folder / "flat.glsl").write_text(sky % "0, 1, 0")
    shows(22, 290, clear)
    (folder / "flat.glsl").write_text(sky % "oops")
    shows(22, 290, banner)
    drop_for(12)
    make_game(text % 0, {"flat.glsl": sky % "0, 1, 0"})
    shows(22, 290, clear)
    time.sleep(0.6)  # The dropper cools off.
    screen.mouse(400, 700, "click", 1)
    shows(22, 290, banner)
    make_game(text % 0.01)
    shows(22, 290, clear)
    drop_for(612)
    assert screen.board("mine")["variables"]["drops"] == 3
    screen.xdo("windowfocus", screen.window, "key", "F3")
    shows(7, 130, (0, 71, 15))
    errors = screen.quit()
    assert "flat.glsl:1:" in errors
    assert "game.yaml:5:" in errors
    assert "In rule `r`" in errors


def test_an_unexpected_error_saves_the_game_and_leaves_a_report_that_replays(
    desktop, home, tmp_path
):
    (tmp_path / "sitecustomize.py").write_text(
        "from engine.painting import Layer, paints\n"
        "paints(Layer.TOP)(lambda _, scene: 1 / (scene.world.variables.values.get('drops', 0) - 1))"
    )
    screen = desktop()
    screen.env["PYTHONPATH"] = f"{tmp_path}:{Path(__file__).parents[3]}"
    screen.launch("play", GAME)
    screen.mouse(200, 500, "click", 1)
    errors = screen.program.communicate(timeout=PATIENCE)[1]
    [report] = (home / "reports").iterdir()
    assert screen.program.returncode == 4
    assert "Traceback" not in errors
    assert str(report) in errors
    assert "ZeroDivisionError" in (report / "report.txt").read_text()
    assert screen.board()["variables"]["drops"] == answer("replay", report / "recording.json")["variables"]["drops"] == 1  # fmt: skip


@pytest.mark.long
def test_sound_returns_with_its_device(desktop, home):
    screen, address = desktop(), f"unix:{home}/speaker"
    (home / "alsa.conf").write_text(f'pcm.!default {{ type pulse server "{address}" }}')
    env = screen.env | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PULSE_SERVER": address}
    screen.env = env
    modules = ["-L", "module-null-sink", "-L", f"module-native-protocol-unix auth-anonymous=1 socket={home}/speaker"]  # fmt: skip

    def loud():
        line = [
            "timeout",
            "3",
            "parec",
            "--latency-msec=50",
            "--format=float32le",
            "-d",
            "null.monitor",
        ]
        with subprocess.Popen(
            line, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as listener:
            heard = np.frombuffer(listener.stdout.read(80_000), np.float32)
        return len(heard) and heard.std() > 0.01

    screen.launch("play", GAME)
    for drops in (1, 2):  # Plugged in after the start, and again after being pulled out.
        line = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        with subprocess.Popen(line, env=env, stderr=subprocess.DEVNULL) as server:
            try:
                eventually(loud)
            finally:
                server.kill()
        (home / "speaker").unlink()
        screen.mouse(200, 500, "click", 1)
        screen.await_drops(drops)
    screen.quit()


@pytest.mark.long
def test_a_zip_dragged_onto_the_launcher_installs_and_dragged_text_does_nothing(
    desktop, make_game, home, tmp_path
):
    archive = tmp_path / "my game.zip"
    assert command("pack", make_game("extends: hex-garden"), "-o", archive).exit_code == 0
    screen = desktop()
    screen.launch()
    screen.drop("text/plain", None)
    screen.drop("text/uri-list", f"{archive.as_uri()}\r\n")
    eventually((home / "games" / "mine" / "game.yaml").exists)
    screen.quit()
