"""The editor in an application, worked by a pointer."""

import shutil
import time

from engine.inputs import Pointer
from engine.storage.folders import bundled
from engine.units import Point
from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.cli.window import open_editor
from systems.grid.board import board_of
from tests.kit import click, value


class Editing:
    """Points are the level's own, and tuples of two whole numbers under 40 are cells."""

    def __init__(self, game, level=1):
        self.app = Application(Session, editor=open_editor)
        self.app.edit(load_game(str(game)), level)
        self.editor = self.app.guest
        self.bench, self.project = self.editor.bench, self.editor.bench.project

    @property
    def rows(self):
        [picture] = self.project.layout.maps.values()
        return " / ".join(map(" ".join, picture.rows))

    @property
    def text(self):
        return next(iter(self.project.drafts.now.texts.values()))

    def told(self, fact):
        return value(self.editor.desk.surface.world, f"ed.{fact}")

    def click(self, *names, row=0):
        click(self.app, *names, row=row)
        return self

    def take(self, name):
        brushes = self.bench.hand.brushes
        self.bench.hand.take(next(b for b in brushes if name == (b.letter or b.prefabs[0])))
        self.editor.desk.describe()
        return self

    def type(self, text):
        self.app.write(text + "\n")
        return self

    def drag(self, *points):
        actions = ["press", *["drag"] * (len(points) - 1), "release"]
        for action, at in zip(actions, (*points, points[-1]), strict=True):
            is_cell = all(isinstance(n, int) and 0 <= n < 40 for n in at)
            point = board_of(self.bench.stage.world).cells.centre(at) if is_cell else Point(*at)
            self.app.point(Pointer(action, self.bench.lens.to_canvas(point)))
            self.app.tick()
        return self


def own_copy(game_id, tmp_path):
    return shutil.copytree(bundled("games") / game_id, tmp_path / "own")


def bytes_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def finished(editing):
    while editing.told("working"):
        time.sleep(0.02)
        editing.app.tick()
    return editing.told("report")
