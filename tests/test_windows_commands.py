"""The command line and the saves as Windows software, in folders with accents and spaces."""

import json
import re
import shutil
import subprocess
from contextlib import ExitStack
from urllib.request import ProxyHandler, build_opener

import pytest

from popdrop.export.target import write_site
from scripts.bootstrap import ROOT
from tests.desktop import GAME
from tests.wine import Wine, WineDesktop, windows_path

pytestmark = pytest.mark.long

HELD_SAVE = """
import threading
from pathlib import Path
from engine.platform.desktop.files import DiskFiles

files = DiskFiles(folder := Path("C:/saves"))
def save(content):
    files.write("a.json", content, keep_old_as="a.json.previous")

save(b"1"), save(b"2")
for name in ("a.json", "a.json.previous"):
    threading.Timer(0.3, open(folder / name).close).start()
    save(name.encode())
with open(folder / "a.json"):
    try:
        save(b"lost")
    except PermissionError:
        print("refused")
save(b"last")
print({file.name: file.read_text() for file in sorted(folder.iterdir())})
"""


@pytest.fixture
def wine(home):
    with ExitStack() as exits:
        yield Wine(exits, home)


def test_a_save_waits_for_a_scanner_and_one_that_fails_spoils_no_other(wine):
    result = wine.run(*wine.python, "-c", HELD_SAVE)
    kept = {"a.json": "last", "a.json.previous": "a.json.previous"}
    assert result.stdout.splitlines() == ["refused", str(kept)], result.stderr


def test_a_clone_under_a_name_with_an_accent_starts(wine):
    clone = wine.drive_c / "José"
    shutil.copytree(ROOT / "popdrop", clone / "popdrop")
    (packages := clone / ".venv" / "Lib" / "site-packages").mkdir(parents=True)
    (packages / "_editable_impl_popdrop.pth").write_text("C:\\José", "utf-8")
    start = "import site; site.addsitedir('C:/José/.venv/Lib/site-packages'); import popdrop"
    assert "No module named 'popdrop'" in wine.run(*wine.python, "-I", "-c", start).stderr
    mend = "from scripts.bootstrap import *; spell_out_paths(Path('C:/José/.venv'))"
    assert wine.run(*wine.python, "-c", mend).returncode == 0
    assert wine.run(*wine.python, "-I", "-c", start).stderr == ""


def test_a_game_is_made_tried_packed_and_installed(desktop):
    wine = desktop(kind=WineDesktop).wine
    (folder := wine.drive_c / "José's games").mkdir()
    wine.env["POPDROP_HOME"] = "C:\\José's home"

    def run(*words, code=0):
        result = wine.process(*words, cwd=folder, encoding="cp1252")
        assert result.returncode == code, result.stdout + result.stderr
        return result.stdout

    assert 'popdrop play "mon été" --watch' in run("new", "mon été", "--from", GAME)
    assert json.loads(run("check", "mon été", "--json"))["faults"] == []
    run("test", "mon été")
    run("explain", "mon été", "systems.physics")
    sim = ("sim", "mon été", "--bot", "random", "--json", "--save", "sauvé 1.json", "--seconds")
    first = json.loads(run(*sim, 3, "--screenshot", "vu é.png"))
    assert json.loads(run(*sim, 0))["variables"]["drops"] == first["variables"]["drops"] > 0
    assert (folder / "vu é.png").stat().st_size > 50_000
    run("sim", "mon été", "--bot", "random", "--seconds", 2, "--record", "joué.json")
    run("replay", "joué.json", "--json")
    run("pack", "mon été")
    run("check", "mon été.zip")
    for _ in range(2):
        assert 'popdrop play "mon été"' in run("install", "mon été.zip")
    assert "mon été" in [game["id"] for game in json.loads(run("list", "--json"))]
    run("uninstall", "mon été")
    run("check", "what?", code=1)
    run("new", "what?", "--from", GAME, code=1)
    findings = run("doctor")
    assert "C:\\José's home\\saves" in findings
    assert "apt" not in findings


def test_an_export_is_served(wine):
    site = {"index.html": b"<p>page", "page-1/main.js": b"code"}
    write_site(site, folder := wine.drive_c / "José's site")
    line = [*wine.popdrop, "serve", windows_path(folder), "--port", "0"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(line, env=wine.env, text=True, **pipes) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline() or server.stderr.read())[0]
            browser = build_opener(ProxyHandler({}))
            assert browser.open(url, timeout=20).read() == b"<p>page"
            with browser.open(f"{url}page-1/main.js", timeout=20) as script:
                assert script.headers.get_content_type() == "text/javascript"
        finally:
            server.kill()
