"""The docs' examples run, and their lists of parts are complete."""

import re
from pathlib import Path

import pytest

from components.widgets import Widget
from engine.definition.validate import top_level_keys
from engine.expression.functions import FUNCTIONS
from engine.rules import Verb
from engine.system import System
from tests.kit import answer

DOCS = Path(__file__).parents[1] / "docs"


def text(page):
    return (DOCS / page).read_text("utf-8")


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", text(page), re.DOTALL)


@pytest.mark.parametrize("game", examples("format.md"), ids=lambda game: game.splitlines()[1])
def test_an_example_game_plays(make_game, game):
    state = answer("sim", make_game("", {"game.yaml": game}), "--bot", "random", "--seconds", 5)
    assert state["events"]["dropped"] > 3


def test_the_example_scenario_passes(tmp_path):
    (tmp_path / "example.yaml").write_text(*examples("commands.md"))
    assert answer("test", tmp_path / "example.yaml")["outcome"] == "playing"


@pytest.mark.parametrize(
    "names", [top_level_keys(), System.registry, Verb.registry, FUNCTIONS, Widget.types]
)
def test_the_format_page_names_every_part(names):
    assert [name for name in names if f"`{name}`" not in text("format.md")] == []
