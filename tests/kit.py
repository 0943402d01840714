"""What tests share."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from engine.definition.yaml_reader import parse_tree
from engine.expression.fields import as_expression
from engine.expression.scope import Scope
from engine.gl import font
from engine.inputs import Pointer
from engine.loading.editions import edition_of
from engine.loading.game import Game
from engine.platform.desktop.graphics import headless_context
from engine.units import Point, ticks_in
from engine.viewport import Viewport
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.cli.parser import app
from popdrop.tools.check import faults_of
from systems.render.renderer import Renderer
from systems.render.scene import Scenes
from systems.ui.layout import open_dialogs, reachable

POPDROP = [sys.executable, "-m", "popdrop"]


def few_of(cases, quick):
    """Parameters of which all but the `quick` ones run only among the long tests."""
    return [case if case in quick else pytest.param(case, marks=pytest.mark.long) for case in cases]


def without_derived(variables):
    """Leaves out what 1.0 stored but no player earned: it follows from the definition."""
    derived = ("par", "plural_endings", "wish", "chains_in_play", "script")
    return {name: value for name, value in variables.items() if name not in derived}


def write_game(folder, text, files=None):
    """`format` and `title` go last, so that line numbers are those of the text."""
    contents = {"game.yaml": dedent(text).lstrip("\n") + "\nformat: 2\ntitle: Mine\n"}
    for name, content in (contents | (files or {})).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


@cache
def shipped(game_id):
    return load_game(game_id)


@cache
def released(game_id):
    """A shipped game as it was in 1.0, which no tuning will change."""
    return Game(edition_of(1).game_folders()[game_id])


def start(game, level=1, seed=1, **options):
    """A session on a game, a shipped game's id, or a folder."""
    if not isinstance(game, Game):
        game = shipped(game) if isinstance(game, str) else Game(game)
    session = Session(game, seed=seed, **options)
    session.start(game.level(level))
    return session


def with_plugins(folder, **modules):
    """An environment in which these modules are installed as plug-ins."""
    for name, source in modules.items():
        (info := folder / f"{name}-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1")
        (info / "entry_points.txt").write_text(f"[popdrop.plugins]\n{name} = {name}")
        (folder / f"{name}.py").write_text(dedent(source))
    return os.environ | {"PYTHONPATH": str(folder)}


def run(subject, seconds):
    """Ticks a world, a session or an application. Returns what its ticks returned, joined."""
    return [item for _ in range(ticks_in(seconds)) for item in subject.tick()]


def value(world, source):
    """What an expression comes to."""
    checker = world.definition.checker
    node = parse_tree(f"it: {json.dumps(source)}", Path("it.yaml"))["it"]
    with checker.checking(), checker.speaking({}, random=True):
        formula = checker.attempt(as_expression, node)
    return formula(Scope(world))


def of_topic(events, topic):
    return [event for event in events if event.topic == topic]


def names(world):
    return sorted(piece.prefab.name for piece in world.tagged("piece"))


def messages(folder):
    return [fault.message for fault in faults_of(str(folder)) if not fault.warning]


def command(*arguments):
    """Runs a command in this process. An exception that escapes it fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def answer(*arguments):
    result = command(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def process(*arguments, **options):
    """Runs a command in a process of its own."""
    line = [*POPDROP, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, timeout=240, **options)


def touch(app, x, y):
    for action in ("press", "release"):
        app.point(Pointer(action, Point(x, y)))
        app.tick()


def widgets(app, name):
    """The reachable widgets whose paths end in a name."""
    found = reachable(app.front.world, app.front.scroll)
    return [placed for placed in found if f"/{placed.path}".endswith(f"/{name}")]


def click(app, *wanted, row=0):
    for name in wanted:
        app.settle()
        touch(app, *widgets(app, name)[row].rect.centre)
        app.forget_click()


def smallest_text(app, monkeypatch):
    """The size and the words of the smallest text on screen."""
    drawn, fitted = [], font.fitted

    def noting(typeface, text, *box):
        lines, size = fitted(typeface, text, *box)
        drawn.append((size, text))
        return lines, size

    renderer = Renderer(headless_context())
    with monkeypatch.context() as patch:
        patch.setattr(font, "fitted", noting)
        renderer.draw(Scenes().only(app.surfaces), Viewport(360, 640))
    renderer.release()
    return min(drawn)


def pages(app):
    return open_dialogs(app.menus.world)
