"""Every example of the docs runs, those of release 1.0 too, and the reference is fresh.

A fenced block whose first line is a comment naming a file is written there (`add to NAME` appends).
Each `popdrop` line of an `sh` block is then run, and `play` and `edit` are simulated.
"""

import os
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from PIL import Image

from engine.loading.validate import top_level_keys
from engine.system import System
from scripts import reference
from tests.kit import answer, command, process

TOP = Path(__file__).parents[1]
DOCS = TOP / "docs"
RELEASED = TOP / "tests/fixtures/release-1.0/docs"
EDITIONS = pytest.mark.parametrize("docs", [DOCS, RELEASED], ids=["today", "1.0"])
FILE_NAME = re.compile(r"(?:#|//|<!--) (add to )?([\w/-]+\.\w+)(?: -->)?\n")


def blocks(page, language=r"\w+"):
    return re.findall(rf"```({language})\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def follow(page, run):
    commands = 0
    for language, text in blocks(page):
        if language == "sh":
            for words in (shlex.split(line, comments=True) for line in text.splitlines()):
                if words[:2] in (["popdrop", "play"], ["popdrop", "edit"]):
                    words = ["", "sim", words[2], "--bot", "random", "--seconds", "2", "--screenshot", "a.png"]  # fmt: skip
                run(words[1:])
                commands += 1
        elif language != "text":
            named = FILE_NAME.match(text)
            assert named, f"This example names no file:\n{text}"
            Path(named[2]).parent.mkdir(parents=True, exist_ok=True)
            with Path(named[2]).open("a" if named[1] else "w", encoding="utf-8") as file:
                file.write(text)
    assert commands


@pytest.mark.parametrize(
    "page",
    [
        *(DOCS / name for name in ("tutorial.md", "recipes.md", "boards.md")),
        RELEASED / "tutorial.md",
        pytest.param(RELEASED / "recipes.md", marks=pytest.mark.long),
    ],
    ids=lambda page: str(page.relative_to(TOP)),
)
def test_a_page_can_be_followed_to_the_letter(page, tmp_path, monkeypatch):
    def run(words):
        result = command(*words)
        assert result.exit_code == 0, (words, result.output)
        assert "warning" not in result.output, (words, result.output)

    monkeypatch.chdir(tmp_path)
    follow(page, run)


@EDITIONS
def test_the_plug_in_works_through_its_entry_point(docs, tmp_path, monkeypatch):
    def run(words):
        points = tomllib.loads(Path("pyproject.toml").read_text())["project"]["entry-points"]
        (info := Path("magnets-1.0.dist-info")).mkdir(exist_ok=True)
        (info / "METADATA").write_text("Name: magnets\nVersion: 1.0\n")
        lines = (f"[{group}]\n{k} = {v}\n" for group in points for k, v in points[group].items())
        (info / "entry_points.txt").write_text("".join(lines))
        result = process(*words, env=os.environ | {"PYTHONPATH": str(tmp_path)})
        assert result.returncode == 0, result.stdout + result.stderr

    monkeypatch.chdir(tmp_path)
    follow(docs / "plugins.md", run)
    if docs == DOCS:
        with Image.open("pull.png") as picture:
            assert picture.getpixel((297, 600)) == (255, 0, 255)


@pytest.mark.parametrize("game", [text for _, text in blocks(DOCS / "format.md", "yaml")], ids=lambda game: game.splitlines()[1])  # fmt: skip
def test_an_example_game_plays(make_game, game):
    folder = make_game("", {"game.yaml": game})
    assert answer("check", folder) == {"faults": [], "warnings": []}
    assert answer("sim", folder, "--bot", "random", "--seconds", 5)["events"]["dropped"] > 3


def test_the_example_scenario_passes(tmp_path):
    [(_, scenario)] = blocks(DOCS / "commands.md", "yaml")
    (tmp_path / "example.yaml").write_text(scenario)
    assert answer("test", tmp_path / "example.yaml")["outcome"] == "playing"


def test_the_reference_is_what_the_code_declares():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "Run scripts/reference.py."


@pytest.mark.parametrize("names", [top_level_keys(), System.registry])
def test_the_guide_names_every_section_and_system(names):
    assert [
        name for name in names if f"`{name}`" not in (DOCS / "format.md").read_text("utf-8")
    ] == []


@pytest.mark.parametrize(
    "page", [*TOP.glob("*.md"), *DOCS.glob("*.md")], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
