"""The exported page as an app: its screen, input, sound, saves, offline play and messages."""

import contextlib
import json
import re
import shutil

import numpy as np
import pytest
import soundfile
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image
from playwright.sync_api import Error

from engine.gl.font import Typeface
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from tests.browser import AS_WITH_A_GRAPHICS_CARD, Tab, hosted, phone
from tests.kit import click, pages, run, shipped, with_plugins, write_game

long = pytest.mark.long

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
BUTTON = """
    extends: base/game
    variables: {n: {start: 0, scope: profile}}
    widgets: {go: {type: button, at: [270, 480], size: [200, 200], style: button, do: [add: {n: 1}, DOES]}}
"""


def planted(tab):
    return len(tab.state()["pieces"])


def stored(tab, name="hex-garden.json"):
    return json.loads(tab.js("name => Object.entries(localStorage).find(([key]) => key.startsWith('popdrop|') && key.endsWith(name))[1]", name))  # fmt: skip


@pytest.mark.long
def test_a_hidden_tab_pauses_saves_and_is_silent_and_a_lost_context_recovers(garden, browser):
    tab = Tab(phone(browser, script=AS_WITH_A_GRAPHICS_CARD), garden)
    tab.tap(270, 480)
    tab.until("spied.audio.state === 'running'")
    tab.js(HIDE, True)
    assert stored(tab)["board"]["ticks"] == tab.state()["ticks"]
    tab.until("spied.audio.state === 'suspended'")
    tab.js(HIDE, False)
    assert tab.pages() == ["pause"]
    tab.until("spied.audio.state === 'running' && popdrop.page.loop.presenter.window.resting")
    before = tab.picture()
    assert before.std() > 30

    tab.js("window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext()")  # fmt: skip
    tab.until("!popdrop.page.loop.presenter.window.visible")
    tab.js("loser.restoreContext()")
    tab.until(
        "popdrop.page.loop.presenter.window.visible && !popdrop.page.loop.presenter.window.stale"
    )
    tab.until("popdrop.page.loop.presenter.window.resting")
    assert np.abs(tab.picture().astype(int) - before).mean() < 1
    tab.click("resume")
    tab.tap(180, 480)
    assert planted(tab) == 2


@long
def test_it_fills_any_screen_sharply_and_keeps_clear_of_the_notch(garden, browser):
    tab = Tab(phone(browser, 360, 640, 2), garden)
    viewport = "loop.presenter.window.viewport"
    assert tab.python(viewport) == [720, 1280, 0]
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 40, "bottom": 20}})
    tab.frames(3)
    assert tab.python(f"{viewport}.to_pixels(__import__('engine.units').units.ORIGIN).y") == pytest.approx(80)  # fmt: skip
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.frames(3)
    assert tab.python(viewport) == [1280, 720, 0]
    tab.tap(270, 480)
    tab.drag((270, 100), (270, 900))
    assert planted(tab) == 1
    assert tab.js("[scrollX, scrollY, visualViewport.scale, String(getSelection())]") == [
        0,
        0,
        1,
        "",
    ]


@long
def test_mouse_keys_and_gamepad_play(garden, browser):
    pad = "window.pad = {index: 0, axes: [0, 0], buttons: [{pressed: false}]}; navigator.getGamepads = () => [null, pad];"
    tab = Tab(phone(browser, 540, 960, script=pad, has_touch=False, is_mobile=False), garden)
    tab.page.mouse.click(180, 480)
    tab.until("popdrop.state().pieces.length === 1")
    for key in ("ArrowRight", "ArrowUp", "Space"):
        tab.page.keyboard.press(key)
        tab.play_on(0.3)
    assert planted(tab) == 2
    for change in ("axes[1] = 1", "axes[1] = 0", "axes[1] = 1", "axes[1] = 0", "buttons[0].pressed = true"):  # fmt: skip
        tab.js(f"pad.{change}")
        tab.play_on(0.1)
    tab.until("popdrop.state().events.landed >= 3")
    tab.page.keyboard.press("Escape")
    assert tab.pages() == ["pause"]


@pytest.mark.long
def test_one_tab_owns_a_save_which_survives_its_being_killed(garden, browser):
    first = Tab(profile := phone(browser), garden)
    first.tap(270, 480)
    first.play_on(1.1)
    first.click("pause")
    second = Tab(profile, garden)
    assert (second.pages(), planted(second)) == (["taken_question"], 1)
    second.page.close()
    with first.page.expect_event("crash"), contextlib.suppress(Error):
        first.page.goto("chrome://kill")
    third = Tab(profile, garden)
    assert (third.pages(), planted(third)) == ([], 1)


@long
def test_a_tab_whose_save_was_taken_while_it_slept_writes_no_more(garden, browser):
    tab = Tab(phone(browser), garden)
    tab.js("Object.keys(localStorage).filter(key => key.includes('-owner|')).forEach(key => localStorage[key] = 'other')")  # fmt: skip
    tab.until("popdrop.page.loop.app.front.page === 'notice'")
    assert "another tab has taken it over" in tab.notices()


@long
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});", "blocks storage"),
        ("for (let size = 1 << 22, n = 0; size; n++) try { localStorage[n] = 'x'.repeat(size); } catch { size >>= 1; }", "storage is full"),
    ],
    ids=["blocked", "full"],
)  # fmt: skip
def test_storage_that_fails_gives_a_notice_and_play_goes_on(garden, browser, script, cause):
    tab = Tab(phone(browser, script=script), garden)
    tab.until("popdrop.page.loop.app.front.page === 'notice'")
    assert cause in tab.notices()
    tab.click("confirm")
    tab.tap(270, 480)
    tab.play_on(1.2)
    assert (planted(tab), tab.pages()) == (1, [])


@long
def test_progress_goes_from_the_page_to_the_desktop_and_back(garden, browser, home):
    tab = Tab(phone(browser), garden)
    tab.tap(270, 480)
    with tab.page.expect_download() as download:
        tab.click("pause", "settings", "transfer", "export")
    download.value.save_as(home / "downloads" / download.value.suggested_filename)

    with contextlib.closing(Saves()) as saves:
        (app := Application(Session, saves)).play(shipped("hex-garden"))
        click(app, "pause", "settings", "transfer", "import", "confirm")
        run(app, 0.1)
        assert (pages(app), len(app.session.world.tagged("piece"))) == (["notice"], 1)
        app.session.world.variables.set("score", 77)
        click(app, "confirm", "pause", "settings", "transfer", "export")
    tab.click("confirm")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("import")
    chooser.value.set_files(max((home / "downloads").iterdir(), key=lambda f: f.stat().st_mtime))
    tab.until("popdrop.page.loop.app.front.page === 'import_question'")
    tab.click("confirm")
    assert tab.state()["variables"]["score"] == 77
    assert stored(tab, "replaced-1")["board"]["variables"]["score"] == 0


@pytest.mark.long
def test_it_can_be_installed_and_plays_offline_after_one_visit(garden, browser, host):
    tab = Tab(profile := phone(browser), garden)
    tab.until("navigator.serviceWorker.controller")
    errors = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors if error["errorId"] != "in-incognito"] == []
    assert json.loads(tab.devtools.send("Page.getAppManifest")["data"])["orientation"] == "portrait"
    tab.page.close()
    host.shutdown()
    host.server_close()
    offline = Tab(profile, f"{garden}?seed=2")
    offline.tap(270, 480)
    offline.until("spied.peak() > 0.02")
    assert (planted(offline), offline.complaints) == (1, [])


@long
def test_a_newer_export_replaces_the_cached_one_and_two_exports_keep_apart(export, host, browser, tmp_path):  # fmt: skip
    game = write_game(tmp_path / "mine", BUTTON.replace("DOES", "add: {score: 1}"))
    shutil.copytree(export("newer", game), export("newer").with_name("twin"))
    tab = Tab(profile := phone(browser), f"{host.url}newer/")
    tab.until("navigator.serviceWorker.controller")
    tab.click("go")
    assert Tab(profile, f"{host.url}twin/").state()["variables"]["n"] == 0
    kept = "caches.keys().then(names => names.filter(name => name.includes('popdrop|') && name.includes('/newer/')))"
    [old] = tab.js(kept)

    export("newer", write_game(game, BUTTON.replace("DOES", "add: {score: 10}")), again=True)
    tab.reload()
    tab.click("go")
    assert (tab.state()["variables"]["n"], tab.state()["variables"]["score"]) == (2, 11)
    while old in tab.js(kept):
        tab.frames()
    host.shutdown()
    host.server_close()
    tab.reload()
    tab.click("go")
    assert tab.state()["variables"]["score"] == 21


@long
def test_a_zip_plays_in_a_frame_of_another_origin_and_keeps_its_saves_at_a_new_address(export, browser, tmp_path):  # fmt: skip
    for upload in "12":
        shutil.unpack_archive(export("garden.zip", "hex-garden"), tmp_path / "files" / upload)
    (tmp_path / "store").mkdir()
    tab = Tab(phone(browser))
    with hosted(tmp_path / "files") as files, hosted(tmp_path / "store") as store:
        for upload in "12":
            frame = f'<iframe src="{files.url}{upload}/index.html" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
            (tmp_path / "store" / f"{upload}.html").write_text(f'<meta name="viewport" content="width=device-width">{frame}')  # fmt: skip
            tab.page.goto(f"{store.url}{upload}.html")
            tab.game = tab.page.frames[1]
            tab.ready()
            tab.tap(90 + 90 * int(upload), 480)
            assert planted(tab) == int(upload)


@long
def test_several_games_get_the_launcher_and_a_mod_of_format_1_hides_its_base(export, host, browser, tmp_path):  # fmt: skip
    (mod := tmp_path / "old mod").mkdir()
    (mod / "game.yaml").write_text(
        "format: 1\ntitle: Old\nextends: bubble-shooter\nabout: {order: 0}"
    )
    export("several", "hex-garden", mod)
    tab = Tab(phone(browser), f"{host.url}several/")
    cards = "__import__('systems.ui.app_facts').ui.app_facts.app(app.menus.world).games"
    assert (tab.state(), tab.python(f"[card['id'] for card in {cards}]")) == (None, ["old mod", "hex-garden"])  # fmt: skip
    tab.click("card")
    tab.until("popdrop.state()?.game === 'old mod' && spied.peak() > 0.02")
    tab.open(f"{host.url}several/?game=old mod&level=3")
    assert (tab.state()["level"], tab.complaints) == (3, [])


@long
def test_effects_keep_pitch_and_pan_music_loops_without_a_seam_and_rumble_vibrates(export, host, browser, tmp_path):  # fmt: skip
    does = "sound: {name: tone, pitch: 1.5, at: [0, 480]}, rumble: {seconds: [0.01, 0.03, 0.02]}"
    game = write_game(tmp_path / "mine", BUTTON.replace("DOES", does) + "    music: hum.wav\n    sounds: {tone: {file: tone.wav, vary: 0}}")  # fmt: skip
    for name, hertz, seconds in (("tone", 2000, 8), ("hum", 220, 0.5)):
        soundfile.write(game / f"{name}.wav", 0.3 * np.sin(2 * np.pi * hertz * np.arange(44100 * seconds) / 44100), 44100)  # fmt: skip
    export("tones", game)
    tab = Tab(phone(browser), f"{host.url}tones/")
    tab.tap(20, 900)
    tab.until("spied.peak() > 0.02")
    tab.until(f"spied.audio.currentTime > {tab.js('spied.audio.currentTime') + 1.5}")
    hum = np.array(tab.js("spied.heard()")[0])  # It is longer than the loop, so it holds a seam.
    off_the_wave = hum[2:] + hum[:-2] - 2 * np.cos(2 * np.pi * 220 / 44100) * hum[1:-1]
    assert np.abs(off_the_wave).max() < 0.005 * np.abs(hum).max()

    tab.click("go")
    tab.until(f"spied.audio.currentTime > {tab.js('spied.audio.currentTime') + 1}")
    left, right = np.abs(np.fft.rfft(tab.js("spied.heard()")))[:, 1000:]
    assert (1000 + left.argmax()) * 44100 / 32768 == pytest.approx(3000, abs=5)
    assert left.max() > 1.5 * right.max()
    assert tab.js("spied.vibrations") == [[10, 30, 20]]


@long
def test_a_modders_files_and_plugin_come_along(export, host, browser, tmp_path):
    plugin = """
        from engine.rules import Verb
        class Triple(Verb, name="triple"):
            def run(self, scope): scope.world.variables.set("n", 3 * scope.world.variables.values["n"])
    """
    pictures = "".join(f", {name[0]}: {{type: picture, at: [{x}, 800], size: [100, 100], file: {name}}}" for x, name in ((100, "a.jpg"), (270, "b.svg"), (440, "c.png")))  # fmt: skip
    game = write_game(
        tmp_path / "mine",
        BUTTON.replace("DOES]}", f"triple: ]}}{pictures}") + "    font: mine.ttc",
        {"b.svg": '<svg viewBox="0 0 2 1"><rect width="2" height="1" fill="lime"/></svg>'},
    )
    Image.new("RGB", (3000, 2000), "red").save(game / "a.jpg")
    Image.new("LA", (8, 8), (255, 255)).save(game / "c.png")
    (collection := TTCollection()).fonts.append(TTFont(Typeface().files[0]))
    collection.save(game / "mine.ttc")
    export(
        "modded", game, env=with_plugins(tmp_path / "site", tripling=plugin, unused="import yaml")
    )
    tab = Tab(phone(browser, 540, 960), f"{host.url}modded/")
    tab.click("go")
    assert (tab.state()["variables"]["n"], tab.complaints) == (3, [])
    assert tab.js("document.fonts.size") == 2
    tab.play_on(0.5)
    seen = tab.picture().astype(int)
    assert (
        np.abs(seen[800, [100, 270, 440]] - [(255, 0, 0), (0, 255, 0), (255, 255, 255)]).max() < 8
    )
    assert seen[830, 270, 1] < 100


@pytest.mark.long
def test_no_webgl_and_a_failed_download_give_a_message(garden, browser):
    blind = Tab(phone(browser, script="HTMLCanvasElement.prototype.getContext = () => null; delete window.WebGL2RenderingContext;"))  # fmt: skip
    blind.page.goto(garden)
    assert "needs WebGL2" in blind.message()
    assert blind.page.locator("#cover img").is_visible()
    for lost in ("main.js", "pyodide.js", "python-", "game-"):
        tab = Tab(phone(browser))
        tab.page.route(re.compile(lost), lambda route: route.abort())
        tab.page.goto(garden)
        assert "could not be downloaded" in tab.message()
        tab.page.close()


@long
def test_a_rules_fault_gives_a_message_and_a_games_text_stays_text(export, host, browser, tmp_path):
    title = '</title></script><img src=x onerror=alert(1)> $site & "co"'
    game = write_game(tmp_path / "mine", BUTTON.replace("DOES", "add: {score: 1 / (n - 1)}"))
    text = (game / "game.yaml").read_text().replace("title: Mine", f"title: {json.dumps(title)}\nabout: {{blurb: {json.dumps(title)}}}")  # fmt: skip
    (game / "game.yaml").write_text(text)
    folder = export("faulty", game)
    assert json.loads((folder / "manifest.webmanifest").read_text())["name"] == title
    tab = Tab(phone(browser), f"{host.url}faulty/")
    assert (tab.page.locator("h1").text_content(), tab.page.locator("img").count()) == (title, 0)
    tab.fingers("Start", (270, 480))
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert re.fullmatch(r"game.yaml:3: .* division by zero.", tab.message())
    tab.page.goto(f"{host.url}faulty/?level=7")
    assert "no level 7" in tab.message()
