"""What a platform without threads or a loop of its own needs."""

import json
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from engine.audio.recordings import read_recording
from engine.platform.inline import InlineWorker
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from tests.kit import answer, run, shipped

DRIVER = """
from popdrop.app.application import Application
from popdrop.app.loop import Loop
from popdrop.app.parts import load_game
from popdrop.app.session import Session

app = Application(Session)
app.play(load_game("hex-garden"))
loop = Loop(app)
for frame in range(31):
    loop.frame(frame / 30)
print(app.session.world.ticks, loop.presenter.renderer.pixels().std() > 20)
loop.close()
"""
STALLER = """
import time
from popdrop.app.application import Application
from popdrop.app.loop import Loop
from popdrop.app.parts import load_game
from popdrop.app.session import Session

app = Application(Session)
app.play(load_game("hex-garden"))
loop = Loop(app)
for frame in range(120):
    if frame == 5:
        app.command("back")
    if frame == 8:
        time.sleep(1)
    loop.frame(frame / 60)
window, renderer = loop.presenter.window, loop.presenter.renderer
rested, left = window.resting, renderer.pixels().astype(int)
window.stale = True
loop.frame(2)
print(rested, abs(renderer.pixels() - left).mean() < 1)
loop.close()
"""
QUITTER = """
import sys
from popdrop.app.launch import Launch, Loop
from tests.kit import click, shipped

def clicked(app):
    click(app, *sys.argv[1:], "quit")
    return Loop(app)

Launch(shipped("hex-garden")).run(clicked)
"""


def test_the_loop_can_be_driven_a_frame_at_a_time(desktop):
    line = [sys.executable, "-c", DRIVER]
    result = subprocess.run(line, env=desktop().env, capture_output=True, text=True)
    assert result.stdout == "60 True\n", result.stderr


def test_a_dialog_ends_its_entrance_after_a_stall_before_the_window_rests(desktop):
    line = [sys.executable, "-c", STALLER]
    result = subprocess.run(line, env=desktop().env, capture_output=True, text=True, timeout=120)
    assert result.stdout == "True True\n", result.stderr


def test_saving_and_synthesis_need_no_thread(monkeypatch, home, tmp_path):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("A thread was started."))
    with closing(Saves(InlineWorker())) as saves:
        app = Application(Session, saves)
        app.play(shipped("hex-garden"))
        run(app, 1)
        assert json.loads((home / "saves" / "hex-garden.json").read_text())["board"]["ticks"] == 60
    answer("sim", "hex-garden", "--seconds", 1, "--wav", tmp_path / "a.wav")
    assert read_recording(tmp_path / "a.wav", 2).std() > 0.01


@pytest.mark.parametrize("way", [["pause"], ["pause", "launcher"]], ids=["paused", "launcher"])
def test_quit_closes_the_window_and_saves(way, desktop, home):
    line = [sys.executable, "-c", QUITTER, *way]
    result = subprocess.run(line, env=desktop().env, capture_output=True, text=True, timeout=120, cwd=Path(__file__).parents[3])  # fmt: skip
    assert result.returncode == 0, result.stderr
    assert json.loads((home / "saves" / "hex-garden.json").read_text())["board"]["ticks"] == 2
