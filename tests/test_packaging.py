"""Each kind of package installs into a clean environment, away from the checkout, and plays."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from engine.storage.folders import bundled

TOP = Path(__file__).parents[1]


def call(*line, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(list(map(str, line)), cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_wheel_holds_all_of_the_source_and_the_data(tmp_path):
    call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=TOP)  # fmt: skip
    packed = {name.removeprefix("popdrop/_bundled/") for name in zipfile.ZipFile(*tmp_path.glob("*.whl")).namelist()}  # fmt: skip
    folders = ("popdrop", "engine", "components", "systems", "shaders", "games", "data")
    assert set(call("git", "ls-files", *folders, cwd=TOP).splitlines()) - packed == set()


@pytest.mark.long
@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_installed_popdrop_plays_every_game(kind, tmp_path):
    if kind == "git":
        source = f"git+{TOP.as_uri()}"
    else:
        call(sys.executable, "-m", "hatchling", "build", "--target", kind, "--directory", tmp_path / "dist", cwd=TOP)  # fmt: skip
        [source] = (tmp_path / "dist").iterdir()
    call(sys.executable, "-m", "venv", "--without-pip", "clean", cwd=tmp_path)
    programs = tmp_path / "clean" / Path(sys.executable).parent.name
    pins = ("--constraint", TOP / "scripts" / "constraints.txt")
    call(sys.executable, "-m", "pip", "--python", programs / "python", "install", "--quiet", *pins, source, cwd=tmp_path)  # fmt: skip
    games = [
        game["id"]
        for game in json.loads(call(programs / "popdrop", "list", "--json", cwd=tmp_path))
    ]
    assert games == sorted(folder.name for folder in bundled("games").iterdir())
    for game in games:
        options = ("--bot", "random", "--seconds", 3, "--json", "--screenshot", f"{game}.png")
        assert (
            json.loads(call(programs / "popdrop", "sim", game, *options, cwd=tmp_path))["ticks"]
            == 180
        )
        assert (tmp_path / f"{game}.png").stat().st_size > 50_000
    call(programs / "popdrop", "new", "mine", "--from", games[0], cwd=tmp_path)
    call(programs / "popdrop", "test", TOP / "tests/fixtures/release-1.0/games/hex-garden", cwd=tmp_path)  # fmt: skip
