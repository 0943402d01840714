"""Popdrop runs on every Python that it claims, and tells an older one so."""

import ast
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from engine.storage.folders import game_folders

TOP = Path(__file__).parents[1]
OLDEST, NEWEST, APPLES = "3.11", "3.14", "3.9"


def hidden_names(source):
    """From Python 3.14 on, a class's annotations are read late, and see its own fields."""
    for owner in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef)):
        fields = [line for line in owner.body if isinstance(line, ast.AnnAssign)]
        assigned = {field.target.id for field in fields if field.value}
        used = (node for field in fields for node in ast.walk(field.annotation))
        yield from (node.id for node in used if isinstance(node, ast.Name) and node.id in assigned)


def test_no_field_hides_a_name_in_the_annotations_of_its_class():
    assert list(hidden_names("class A:\n  kinds: list[type[A]]\n  type: str = ''")) == ["type"]
    for package in ("engine", "components", "systems", "popdrop"):
        for file in (TOP / package).rglob("*.py"):
            assert list(hidden_names(file.read_text("utf-8"))) == [], file


def python_of(version, folder):
    """The system's interpreter of that version, or else conda-forge's."""
    found = shutil.which(f"python{version}")
    if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
        return found
    if not shutil.which("micromamba"):
        pytest.skip(f"There is no Python {version} here, and no micromamba to install it with.")
    create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", folder, f"python={version}"], check=True)
    return folder / "bin" / "python"


@pytest.fixture
def play_script(tmp_path):
    """The README's command, in a copy of the checkout that has no environment yet."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests", "node_modules")
    return shutil.copytree(TOP, tmp_path / "copy", ignore=ignored) / "scripts" / "play.py"


@pytest.mark.long
def test_a_python_that_is_too_old_is_told_so(play_script, tmp_path):
    line = [python_of(APPLES, tmp_path / "python"), play_script]
    result = subprocess.run(line, capture_output=True, text=True)
    assert result.stderr == f"Popdrop needs Python {OLDEST} or later.\n"
    assert result.returncode == 3


@pytest.mark.long
@pytest.mark.parametrize("version", [OLDEST, NEWEST])
def test_every_game_plays_in_a_window(version, play_script, desktop, tmp_path):
    line = [python_of(version, tmp_path / "python"), play_script]
    listed = subprocess.run([*line, "list", "--json"], stdout=subprocess.PIPE)
    assert [game["id"] for game in json.loads(listed.stdout)] == list(game_folders())
    screen = desktop()
    for game in game_folders():
        screen.launch("play", game, program=line)
        screen.await_event(game, "started")
        screen.quit()
