"""Each shipped game in Chromium, as an emulated phone with real touch events."""

import json
import zlib
from base64 import b64decode
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

from engine.storage.folders import game_folders
from tests.browser import AS_WITH_A_GRAPHICS_CARD, Tab, phone
from tests.editing import Editing, finished
from tests.kit import answer, few_of

GAMES = few_of(game_folders(), quick=["hex-garden"])

REPLAY = """
import base64, zlib
from pathlib import Path
from engine.units import ticks_in
from popdrop.app.recording import Recording
from popdrop.app.replay import EPILOGUE_SECONDS, Replay, game_of
from popdrop.app.session import state_of
from systems.render.scene import Scenes
Path("/home/r.json").parent.mkdir(exist_ok=True)
Path("/home/r.json").write_text(RECORDING)
recording, scenes = Recording.read(Path("/home/r.json")), Scenes()
replay = Replay(game_of(recording), recording)
while replay.remaining:
    scenes[replay.surface].hear(replay.tick())
state, renderer = state_of(replay.world), loop.presenter.renderer
for _ in range(0 if replay.world.playing else ticks_in(EPILOGUE_SECONDS)):
    scenes[replay.surface].hear(replay.tick())
renderer.draw(scenes.only([replay.surface]), loop.presenter.window.viewport)
[state, base64.b64encode(zlib.compress(renderer.pixels().tobytes(), 1)).decode()]
"""


@pytest.fixture
def address(game, export, host):
    name = "garden" if game == "hex-garden" else game
    later = ("sounds", "photographs")  # They are fetched as they are wanted.
    files = (file for file in export(name, game).rglob("*.*") if file.parent.name not in later)
    assert sum(len(zlib.compress(file.read_bytes())) for file in files) < 12e6
    return f"{host.url}{name}/"


def follow_hint(tab):
    tab.click("advise")
    tab.until("popdrop.state().events.advised")
    start, end = tab.python(
        "from components.turns import Hint\napp.session.world.shared(Hint).path"
    )
    lift = tab.python("sum(e.part('carry').lift for e in app.session.world.tagged('carry'))")
    tab.drag(start, (end[0], end[1] + lift))
    tab.until("popdrop.state().events.turn_ended")


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_and_sounds_and_a_reload_continues(game, address, browser):
    tab = Tab(phone(browser), f"{address}?seed=1")
    assert tab.state().keys() == answer("sim", game, "--seconds", 0).keys()
    assert (tab.state()["game"], tab.state()["seed"]) == (game, 1)
    assert tab.js("spied.audio.state") == "suspended"
    before = tab.state()["events"].keys()
    if tab.python("app.session.world.runs('hints')"):
        follow_hint(tab)
    else:
        tab.click("spawn") if game == "tropical-merge" else tab.tap(270, 480)
    tab.until("spied.peak() > 0.02")
    assert tab.state()["events"].keys() > before

    tab.click("pause")
    played = tab.state()
    tab.reload()
    assert tab.state()["ticks"] >= played["ticks"]
    assert tab.state()["events"].keys() >= played["events"].keys()
    assert tab.complaints == []
    assert [
        url for url in tab.asked if not url.removeprefix("blob:").startswith(address[:17])
    ] == []


@pytest.mark.parametrize("script", [AS_WITH_A_GRAPHICS_CARD, pytest.param("", marks=pytest.mark.long)], ids=["card", "software"])  # fmt: skip
@pytest.mark.parametrize("game", GAMES)
def test_a_recording_gives_the_desktops_score_and_picture(game, script, address, browser, tmp_path):
    files = [
        "--record",
        tmp_path / "r.json",
        "--screenshot",
        tmp_path / "a.png",
        "--size",
        "360x640",
    ]
    native = answer("sim", game, "--bot", "smart", "--seconds", 15, *files)
    tab = Tab(phone(browser, script=script), address)
    assert tab.python("loop.presenter.window.gl.is_software") == (not script)
    recording = json.dumps((tmp_path / "r.json").read_text("utf-8"))
    state, pixels = tab.python(REPLAY.replace("RECORDING", recording))
    assert native["variables"]["score"] > 0
    assert (state["outcome"], state["variables"]["score"]) == (native["outcome"], native["variables"]["score"])  # fmt: skip
    drawn = np.frombuffer(zlib.decompress(b64decode(pixels)), np.uint8).reshape(640, 360, 3)
    Image.fromarray(drawn).save(tmp_path / "web.png")
    assert np.abs(drawn.astype(int) - Image.open(tmp_path / "a.png")).mean() < 3
    assert tab.complaints == []


@pytest.mark.long
@pytest.mark.parametrize("game", ["tropical-merge"])
def test_two_fingers_pinch_and_pan_the_island_and_move_no_item(address, browser):
    tab = Tab(phone(browser), address)
    lens = "__import__('systems.lens').lens.lens_of(app.session.world)"
    before, (zoom, (left, top)) = tab.state()["pieces"], tab.python(lens)
    x, y = (270 - left) / zoom, (548 - top) / zoom  # What lies between the fingers.
    tab.fingers("Start", (240, 548), (300, 548))
    for step in range(1, 5):
        tab.fingers("Move", (240 - step, 548 + 10 * step), (300 + step, 548 + 10 * step))
    tab.fingers("End")
    tab.play_on(0.6)
    after, shift = tab.python(lens)
    assert after == pytest.approx(zoom * 68 / 60, abs=0.05)
    assert [x * after + shift[0], y * after + shift[1]] == pytest.approx([270, 588], abs=3)
    assert tab.state()["pieces"] == before
    assert tab.python("loop.presenter.renderer._studio._program is None")


@pytest.mark.long
def test_a_results_link_gives_a_friend_the_same_deal_and_the_score_to_beat(garden, browser):
    sharing = "navigator.share = async ({ url }) => { window.sent = url; };"
    mine = Tab(phone(browser, script=sharing), f"{garden}?mode=rush")
    mine.tap(270, 480)
    mine.python("w = app.session.world\nw.variables.adopt({'score': 345})\nw.end('lost')")
    mine.until("popdrop.state().events.lost")
    mine.play_on(2)
    mine.click("share", "send_link")
    mine.until("window.sent")
    friend = Tab(phone(browser), mine.js("window.sent"))
    assert friend.state()["seed"] == mine.state()["seed"]
    facts = "[app.session.game.mode, app.session.world.variables.values['rival']]"
    assert friend.python(facts) == ["rush", 345]
    assert mine.complaints + friend.complaints == []


@pytest.mark.long
def test_the_editors_button_exports_the_level_that_was_made(runtime, home, sites, host, browser):
    editing = Editing("crate-push").drag((2, 1))
    assert "my-crate-push-web.zip" in finished(editing.click("more", "export"))[0]
    ZipFile(home / "downloads" / "my-crate-push-web.zip").extractall(sites / "edited")
    tab = Tab(phone(browser), f"{host.url}edited/?level=1")
    assert tab.python("len(app.session.world.entities)") == len(editing.bench.stage.world.entities)
    assert (tab.state()["game"], tab.complaints) == ("my-crate-push", [])
