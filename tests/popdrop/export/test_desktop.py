"""The desktop build. What needs PyInstaller is long; the rest is tried on small stand-in folders."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from engine.faults import FaultError
from engine.storage.baked import baked_name
from popdrop.app.parts import load_game
from popdrop.export.desktop import build, libraries
from popdrop.export.desktop.contents import data_files
from popdrop.export.desktop.delivery import deliver
from popdrop.export.desktop.naming import file_name, name_program
from popdrop.export.target import RECEIPT, files_of_export, write_site
from tests.desktop import GAME, eventually
from tests.kit import answer, command, process, with_plugins, write_game
from tests.wine import START, WineDesktop, windows_path, windows_python

MOST_BYTES = 140_000_000
PLUGIN = """
from pathlib import Path
from engine.expression.functions import function

@function()
def lucky_number() -> int:
    "What the plug-in's own file says."
    return int(Path(__file__).with_name("number.txt").read_text())
"""
MOD = f"""
extends: {GAME}
identity: abc123
variables: {{luck: 0}}
rules: {{be_lucky: {{when: started, do: [set: {{luck: lucky_number()}}]}}}}
format: 2
title: "José's Jar: 2"
"""
NAME = "José's Jar 2"


def tree(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def size_of(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


@pytest.fixture
def built(tmp_path):
    (folder := tmp_path / "built" / "_internal" / "a" / "b").mkdir(parents=True)
    (folder / "library").write_text("code")
    for name in ("popdrop", "player"):
        (program := tmp_path / "built" / name).write_text('#!/bin/sh\necho played > "$0.log"')
        program.chmod(0o755)
    return tmp_path / "built"


@pytest.fixture
def mod(tmp_path):
    """A game that needs a plug-in, which is installed in the folder `plugins`."""
    with_plugins(tmp_path / "plugins", lucky="")
    (tmp_path / "plugins" / "lucky.py").unlink()
    (package := tmp_path / "plugins" / "lucky").mkdir()
    (package / "__init__.py").write_text(PLUGIN)
    (package / "number.txt").write_text("7")
    return write_game(tmp_path / "my jar", "", {"game.yaml": MOD})


def test_each_kind_of_export_replaces_the_other_and_keeps_what_was_added(built, tmp_path):
    write_site({"index.html": b"", "page-1/main.js": b""}, out := tmp_path / "out")
    (out / "mine.txt").write_text("mine")
    deliver(built, out)
    assert tree(out) == sorted([*tree(built), RECEIPT, "mine.txt"])
    assert os.access(out / "popdrop", os.X_OK)
    assert "desktop build" in command("serve", out).stderr
    write_site({"index.html": b""}, out)
    assert tree(out) == ["index.html", "mine.txt", RECEIPT]


def test_a_file_that_was_added_to_an_export_is_never_overwritten(built, tmp_path):
    write_site({"index.html": b""}, out := tmp_path / "out")
    (out / "popdrop").write_text("mine")
    with pytest.raises(FaultError, match="Move it away"):
        deliver(built, out)
    assert (out / "popdrop").read_text() == "mine"
    assert files_of_export(out) == ["index.html"]


def test_a_folder_of_other_things_is_refused(built):
    result = command("export", GAME, "--desktop", "-o", built)
    assert result.exit_code == 1
    assert "not an earlier export" in result.stderr


def test_a_zip_keeps_programs_and_links(built, tmp_path):
    (built / "link").symlink_to("popdrop")
    deliver(built, tmp_path / "out.zip")
    with ZipFile(tmp_path / "out.zip") as packed:
        assert packed.getinfo("popdrop").external_attr >> 16 == 0o100755
        assert packed.getinfo("link").external_attr >> 16 == 0o120777
    assert "_internal/a/b/library" in files_of_export(tmp_path / "out.zip")


@pytest.mark.parametrize("flags", [(), ("--web", "--desktop")])
def test_an_export_is_of_exactly_one_kind(flags, tmp_path):
    assert command("export", GAME, *flags, "-o", tmp_path / "out").exit_code == 2


def test_without_pyinstaller_the_message_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr(build, "find_spec", lambda _: None)
    result = command("export", "hex-garden", "--desktop", "-o", tmp_path / "out")
    assert result.exit_code == 3
    assert re.search(r"popdrop\[desktop\].*\n.* -m pip install .*pyinstaller", result.stderr)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("title", "name"), [("Who? Me: A/B", "Who Me A B"), ("PopDrop", "Play PopDrop"), ("con", "Play con"), ("..", "Play"), ("スイカ", "スイカ"), ("a" * 300, "a" * 50)])  # fmt: skip
def test_any_title_becomes_a_name_that_every_system_takes(title, name):
    assert file_name(title, ["popdrop"]) == name


@pytest.mark.skipif(not shutil.which("gio"), reason="GLib reads the entry.")
def test_the_desktop_entry_starts_the_program(built):
    name = name_program(built, "100% $HOME's `fun`", b"", built)
    subprocess.run(["gio", "launch", built / f"{name}.desktop"], check=True, timeout=20)
    assert eventually((built / f"{name}.log").exists)


def test_the_libraries_of_drivers_stay_with_the_system(tmp_path):
    (own := tmp_path / "library").write_text("code")
    found = [(name, str(own), "BINARY") for name in ("libstdc++.so.6", "libasound.so.2", "libGL.so.1", "libEGL.so.1", "libX11.so.6", "libpython3.so", "pillow.libs/libxcb-1.so")]  # fmt: skip
    found.append(("libtinfo.so.6", "/usr/lib/libtinfo.so.6", "BINARY"))
    kept = [name for name, _, _ in libraries.chosen(found, tmp_path)]
    assert kept == ["libpython3.so", "pillow.libs/libxcb-1.so"]


def test_a_build_takes_what_a_game_names_and_extends_but_nothing_private(make_game, home, tmp_path):
    write_game(home / "games" / "base", "extends: hex-garden")
    files = {"notes.txt": "private", "LICENSE": "mine", "tests/a.yaml": "steps: []"}
    game = load_game(str(make_game("extends: base", files)))
    names = [Path(name).as_posix() for name in data_files([game], tmp_path / "icon", tmp_path)]
    shelf = sorted(name.partition("baked/games/")[2] for name in names if "baked/games/" in name)
    assert shelf == ["base/game.yaml", "mine/LICENSE", "mine/game.yaml", "mine/tests/a.yaml"]


def exported(target, *games, plugins=None):
    paths = os.pathsep.join(filter(None, (plugins and str(plugins), os.environ.get("PYTHONPATH"))))
    result = process("export", *games, "--desktop", "-o", target, env=os.environ | {"PYTHONPATH": paths})  # fmt: skip
    assert result.returncode == 0, result.stderr
    assert size_of(target) <= MOST_BYTES
    return target


def without_python(home):
    """What starts a program with an empty path, and nothing else of this environment."""
    return ["sh", "-c", 'exec env -i PATH=/nowhere DISPLAY="$DISPLAY" ALSA_CONFIG_PATH="$ALSA_CONFIG_PATH" "$@"', "sh", f"POPDROP_HOME={home}"]  # fmt: skip


def call(home, folder, *arguments, code=0):
    line = [*without_python(home), folder / "popdrop", *map(str, arguments)]
    result = subprocess.run(line, capture_output=True, text=True, cwd=folder.parent, timeout=240)
    assert result.returncode == code, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result.stdout


@pytest.mark.long
def test_a_build_of_a_mod_plays_without_python_and_shares_its_save(desktop, home, mod, tmp_path):
    folder = exported(tmp_path / "made", mod, plugins=tmp_path / "plugins").rename(tmp_path / "é ü")
    carried = " ".join(file.name for file in folder.rglob("*.so*"))
    assert not re.search(r"libstdc|libasound|libE?GL|libgcc|libX11", carried)
    licences = (folder / "licences.txt").read_text("utf-8")
    for owner in ("Python", "pyinstaller", "pyglet", "numpy", "pymunk", "Fredoka One", "lucky"):
        assert re.search(rf"^{owner}.*\n===", licences, re.MULTILINE), owner
    assert "\npytest " not in licences
    with Image.open(next(folder.rglob(baked_name("icon", ".png")))) as icon:
        assert icon.size == (512, 512)

    screen = desktop()
    screen.launch(program=[*without_python(home), folder / NAME])
    screen.mouse(200, 500, "click", 1)
    screen.await_event("my jar", "dropped")
    screen.quit()
    assert screen.board("my jar")["variables"]["luck"] == 7

    screen.env["PYTHONPATH"] = f"{tmp_path / 'plugins'}:{os.environ.get('PYTHONPATH', '')}"
    screen.launch("play", mod)
    screen.mouse(300, 500, "click", 1)
    screen.await_event("my jar", "dropped", 2)
    screen.quit()

    assert [game["id"] for game in json.loads(call(home, folder, "list", "--json"))] == ["my jar"]
    job = pickle.dumps(('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', {}))
    helper = [*without_python(home), folder / NAME, "--draw-svg"]
    assert b"PNG" in subprocess.run(helper, input=job, capture_output=True, check=True).stdout
    call(home, folder, "check", "no-such-game", code=1)
    call(home, folder, "no-such-command", code=2)
    call(home, folder, "export", "my jar", "--desktop", "-o", "again", code=3)
    call(home, folder, "new", "über", "--from", "my jar")
    for words in (("test", "über"), ("pack", "über"), ("install", "über.zip"), ("schema",)):
        call(home, folder, *words)


@pytest.mark.long
def test_a_build_of_several_games_has_a_launcher_of_just_those(desktop, home, tmp_path):
    old = write_game(tmp_path / "old", "", {"game.yaml": f"format: 1\ntitle: Old\nextends: {GAME}\nabout: {{order: -1}}"})  # fmt: skip
    folder = exported(tmp_path / "made", "tropical-merge", old)
    for game in ("tropical-merge", "old"):
        words = ("sim", game, "--bot", "random", "--seconds", 3, "--seed", 1)
        played = call(home, folder, *words, "--json", "--screenshot", "shot.png")
        assert json.loads(played)["hash"] == answer(*words[:1], old if game == "old" else game, *words[2:])["hash"]  # fmt: skip
    write_game(home / "games" / "other", "extends: hex-garden\nabout: {order: -2}")

    screen = desktop()
    screen.launch(program=[*without_python(home), folder / "Popdrop Games"])
    eventually(lambda: screen.mouse(150, 300, "click", 1) or list(home.glob("saves/[!_.]*.json")))
    screen.quit()
    assert [save.name for save in home.glob("saves/[!_.]*.json")] == ["old.json"]


def subsystem_of(program):
    content = program.read_bytes()
    return content[int.from_bytes(content[0x3C:0x40], "little") + 0x5C]


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="Wine runs it.")
def test_a_build_for_windows_plays_without_python(desktop, mod, tmp_path):
    with (tmp_path / "plugins" / "lucky" / "__init__.py").open("a") as plugin:
        plugin.write(f"{START.read_text()}\nsys.meta_path.insert(0, DrawOnTheParent())\n")
    screen = desktop(kind=WineDesktop)
    wine, folder = screen.wine, screen.wine.drive_c / "José's games"
    wine.install("pyinstaller", "pefile", "pywin32-ctypes")
    wine.env["PYTHONPATH"] += f";{windows_path(tmp_path / 'plugins')}"
    made = wine.process("export", windows_path(mod), "--desktop", "-o", "C:\\José's games", timeout=900)  # fmt: skip
    assert made.returncode == 0, made.stderr
    assert size_of(folder) <= MOST_BYTES
    assert len(list(folder.rglob("*openblas*"))) == 1
    assert not list(folder.rglob("*-asio.dll"))
    gui, console = 2, 3
    assert subsystem_of(folder / f"{NAME}.exe") == gui
    assert subsystem_of(folder / "popdrop.exe") == console

    shutil.copy(windows_python() / "ucrtbase.dll", folder)  # Wine's own is not whole.
    del wine.env["PYTHONPATH"], wine.env["WINEPATH"]
    popdrop = ("wine", folder / "popdrop.exe")
    played = wine.run(*popdrop, "sim", "my jar", "--seconds", 1, "--json")
    assert played.returncode == 0, played.stderr
    assert json.loads(played.stdout)["variables"]["luck"] == 7
    weighed = wine.run(*popdrop, "balance", "my jar", "--runs", 1, "--seconds", 1, "--json")
    assert weighed.returncode == 0, weighed.stderr
    assert [row["runs"] for row in json.loads(weighed.stdout)] == [1, 1]
    missing = wine.run(*popdrop, "check", "no-such-game")
    assert missing.returncode == 1
    assert "There is no game" in missing.stdout + missing.stderr

    screen.launch(program=["wine", folder / f"{NAME}.exe"])
    screen.mouse(200, 500, "click", 1)
    screen.await_event("my jar", "dropped")
    screen.quit()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)  # As in `launch`.
    failing = subprocess.Popen(["wine", folder / f"{NAME}.exe", "play", "no-such-game"], env=wine.env, **pipes)  # fmt: skip
    with failing:
        try:
            assert eventually(lambda: screen.xdo("search", "--onlyvisible", "--name", "Jar 2"))
        finally:
            failing.kill()
