"""Random taps, drags, keys, resizes and pauses through every game and menu."""

import ctypes
import gc
import random
from collections import Counter
from contextlib import closing

import pytest

from engine.inputs import Pointer
from engine.loading.game import Game
from engine.platform.desktop.graphics import headless_context
from engine.storage.folders import game_folders
from engine.units import ORIGIN, Point
from engine.viewport import Viewport
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from systems.render.renderer import Renderer
from systems.render.scene import Scenes
from systems.ui.layout import reachable
from tests.editing import Editing
from tests.kit import click, few_of, pages, run, shipped, touch, widgets

COMMANDS = ["act", "act", "secondary", "switch", "back", "blur", "full_screen", "overlay"]
WAYS_OUT = ("more", "try")
DIRECTIONS = [ORIGIN, ORIGIN, Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)]


class Screen:
    def __init__(self, app):
        self.app, self.scenes = app, Scenes()
        self.renderer = Renderer(headless_context(), incremental=True)
        self.viewport = Viewport(90, 160)

    def run(self, ticks):
        for _ in range(ticks):
            for surface, events in self.app.tick():
                self.scenes[surface].hear(events)

    def draw(self):
        self.renderer.draw(self.scenes.only(self.app.surfaces), self.viewport)
        assert self.renderer.draw_calls <= 16

    def close(self):
        self.renderer.release()


def fidget(screen, dice):
    app, at = screen.app, Point(dice.uniform(-60, 600), dice.uniform(-60, 1020))
    match dice.randrange(12):
        case 0 | 1 | 2:
            buttons = [p for p in reachable(app.front.world, app.front.scroll) if p.usable]
            touch(app, *(dice.choice(buttons).rect.centre if buttons else at))
        case 3:
            touch(app, *at)
        case 4 | 5 | 6:
            app.point(
                Pointer(dice.choice(["press", "drag", "drag", "release", "hover", "cancel"]), at)
            )
        case 7 | 8:
            app.command(dice.choice(COMMANDS))
        case 9:
            app.steer(dice.choice(DIRECTIONS))
        case 10:
            app.wheel(at, dice.uniform(-300, 300))
        case 11 if dice.random() < 0.1:
            screen.viewport = Viewport(
                dice.randint(1, 200), dice.randint(1, 200), dice.choice([0, 80])
            )
        case 11 if (
            app.session and dice.random() < 0.1 and not app.session.world.definition.header.lasting
        ):
            app.session.world.end(dice.choice(["won", "lost"]))
    screen.run(dice.choice([0, 1, 1, 3, 40]))


def find_the_way_out(app):
    """From anywhere, Escape and the pause menu lead to the launcher."""
    app.steer(ORIGIN)
    run(app, 0.05)
    for _ in range(12):
        if pages(app) == ["launcher"]:
            return
        if pages(app) == ["pause"]:
            click(app, "launcher")
        else:
            app.settle()  # A new dialog ignores a key that is tapped on and on.
            app.command("back")
        run(app, 0.05)
    raise AssertionError(f"A dead end at {pages(app)}")


@pytest.mark.parametrize("steps", few_of([60, 1500], [60]))
@pytest.mark.parametrize(
    "game", few_of(game_folders(), ["pile-pop", "tropical-merge", "jelly-swap"])
)
def test_no_input_breaks_anything_or_leads_to_a_dead_end(game, steps):
    dice = random.Random(f"{game} {steps}")
    with closing(Saves()) as saves, closing(Screen(app := Application(lambda g: Session(g, seed=1), saves))) as screen:  # fmt: skip
        for step in range(steps):
            if step % 60 == 0:
                app.play(shipped(game).in_mode(dice.choice(["", *shipped(game).mode_names])))
            fidget(screen, dice)
            if step % 4 == 0:
                screen.draw()
            if step % 60 == 59:
                find_the_way_out(app)
                assert widgets(app, "card")


@pytest.mark.parametrize("game", few_of(game_folders(), []))
def test_no_input_breaks_the_editor_and_what_it_saves_loads(game):
    dice, editing = random.Random(game), Editing(game)
    with closing(Screen(editing.app)) as screen:
        for step in range(150):
            front = editing.app.front
            tools = [p for p in reachable(front.world, front.scroll) if p.name not in WAYS_OUT]
            buttons = [p for p in tools if p.usable and p.in_sight]
            if buttons and (front.page or dice.random() < 0.5):
                editing.app.settle()
                touch(editing.app, *dice.choice(buttons).rect.centre)
            else:
                editing.drag(*[(dice.uniform(60, 480), dice.uniform(200, 760)) for _ in range(2)])
            screen.run(1)
            if step % 10 == 0:
                screen.draw()
    editing.bench.project.drafts.save()
    assert Game(editing.project.folder).level_names == editing.project.game.level_names


def gl_objects(gl):
    """How many of each kind are alive."""
    library = ctypes.CDLL("libGL.so.1")
    probes = {"Texture": gl.texture((1, 1), 4), "Buffer": gl.buffer(reserve=4)}
    most = 2000 + max(probe.glo for probe in probes.values())
    kinds = ("Texture", "Buffer", "Program", "Framebuffer", "Renderbuffer", "VertexArray")
    counts = {
        kind: sum(getattr(library, f"glIs{kind}")(name) & 1 for name in range(most))
        for kind in kinds
    }
    for probe in probes.values():
        probe.release()
    return counts


@pytest.mark.parametrize("rounds", few_of([1, 25], []))
def test_restarts_and_game_switches_leave_nothing_behind(rounds):
    """A round is 8 switches and 16 restarts."""

    def census():
        for game in game_folders():
            app.play(shipped(game))
            for _ in range(2):
                touch(app, 270, 500)
                screen.run(10)
                screen.draw()
                app.session.restart()
                app.enter(app.session)
        gc.collect()
        return Counter(type(thing).__name__ for thing in gc.get_objects()), gl_objects(
            headless_context().context
        )

    with closing(Screen(app := Application(lambda game: Session(game, seed=1)))) as screen:
        census()
        objects, names = census()
        for _ in range(rounds):
            later_objects, later_names = census()
    assert later_names == names
    assert names["Program"] > 2
    assert (later_objects - objects).total() < 300, (later_objects - objects).most_common(5)
