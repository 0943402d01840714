"""Scenario files: a starting state, a player's steps, and what to expect."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import model_validator

from components.grid import Grid
from components.pieces import Piece
from engine.definition.checker import Checker
from engine.definition.spec import ConvertedBy, Spec, setting
from engine.definition.tree import Fields, Text, place_of, read_tree
from engine.definition.values import (
    OneOrMore,
    Position,
    PrefabName,
    Seconds,
    VariableName,
    as_point,
)
from engine.definition.vocabulary import ANYTHING, Shape
from engine.expression.fields import Expression, Formula
from engine.expression.scope import Scope
from engine.faults import Fault, FaultError, Place, hint
from engine.inputs import Pointer
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.storage.folders import MANIFESTS, game_folders, manifest_in
from engine.units import ORIGIN, Point, Spot, ticks_in
from engine.world import World
from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from systems.grid.board import as_spot, board_of, put
from systems.lens import lens_of
from systems.ui.layout import reachable

MOST_SECONDS = 3600


class CellTarget(NamedTuple):
    """A cell that a scenario names."""

    spot: Spot
    place: Place

    def centre(self, world: World) -> Point:
        """Where it is seen now."""
        if not world.query(Grid):
            raise FaultError.at(self.place, "This game has no grid. Give a point: `[x, y]`.")
        if not (cells := board_of(world).cells).holds(self.spot):
            raise FaultError.at(self.place, f"The grid has no cell {list(self.spot)}.")
        return lens_of(world).to_canvas(cells.centre(self.spot))


def _as_cell(node: Any) -> CellTarget:
    return CellTarget(as_spot(node), node.place)


def _as_target(node: Any) -> Point | CellTarget:
    is_cell = isinstance(node, Fields) and node.keys() == {"cell"}
    return _as_cell(node["cell"]) if is_cell else as_point(node)


Target = Annotated[Point | CellTarget, ConvertedBy(_as_target), "a point or a cell"]
Written = Annotated[Any, ConvertedBy(lambda node: node), "any value"]
"""A node as it is, with its place."""


class Spawned(Spec):
    """A piece that is there from the start."""

    prefab: PrefabName = setting("What it is.")
    at: Position | None = setting("A point.", None)
    cell: Annotated[CellTarget, ConvertedBy(_as_cell), "a cell"] | None = setting(
        "Or a cell.", None
    )
    velocity: Position = setting("Units a second.", ORIGIN)

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.at is None) == (self.cell is None):
            raise ValueError("A spawned piece takes either `at` or `cell`.")
        return self


class Given(Spec):
    """Changes to the level's starting state."""

    set: dict[VariableName, Written] = setting("Values for variables.", {})
    spawn: Annotated[tuple[Spawned, ...], OneOrMore] = setting("More pieces.", ())


class Drag(Spec):
    """A press, a straight movement and a release."""

    start: Target = setting("Where it is pressed.", alias="from")
    end: Target = setting("Where it is released.", alias="to")
    seconds: Seconds = setting("How long it takes.", 0.3, le=MOST_SECONDS)


class Step(Spec):
    """One thing that the player does, or one expectation."""

    wait: Seconds | None = setting("Lets seconds pass.", None, le=MOST_SECONDS)
    tap: Target | None = setting("Presses and releases at a point.", None)
    drag: Drag | None = setting("Drags.", None)
    click: Written = setting("Taps the widget with this name.", None)
    clock: float | None = setting("Moves the wall clock by seconds.", None, ge=-1e9, le=1e9)
    expect: Expression | None = setting("Must be true.", None)
    times: int = setting("With `repeat`: how often.", 1, ge=1, le=1000)
    repeat: tuple["Step", ...] = setting("Steps to take several times.", ())

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.model_fields_set - {"times"}) > 1:
            raise ValueError("A step does one thing. Start the next with its own `-`.")
        return self


class Scenario(Spec):
    """A scenario file."""

    game: Written = setting("An id, or a folder. Not needed in a game's `tests` folder.", None)
    seed: int = setting("Seeds the level.", 1)
    level: Written = setting("A number, or a level written in place.", None)
    given: Given | None = setting("Changes to the starting state.", None)
    steps: tuple[Step, ...] = setting("What happens, in order.", ())


def scenario_files(name: str) -> list[Path]:
    """The file itself, or the scenarios of a game or in a folder."""
    path = Path(name)
    if path.is_file() and path.name not in MANIFESTS and path.suffix.lower() != ".zip":
        return [path]
    if not path.is_dir() or manifest_in(path):
        if path.suffix in (".yaml", ".yml") and not path.exists():
            raise FaultError.at(Place(path), "There is no such file.")
        path = load_game(name).folder / "tests"
    found = (file for file in path.rglob("*") if file.suffix in (".yaml", ".yml"))
    if files := sorted(file for file in found if file.resolve().is_relative_to(path.resolve())):
        return files
    raise FaultError.at(Place(path), "There are no scenario files here.")


def run_scenario(path: Path) -> tuple[World, list[Fault]]:
    """Plays a scenario. Returns the final world and the expectations that failed."""
    tree = read_tree(path.resolve())
    game = _game_of(tree, path.resolve())
    definition = _level_of(game, tree.get("level"))
    checker = definition.checker
    extras = {
        "events": Shape("`events`", dict.fromkeys(checker.events, ANYTHING)),
        "pieces": Shape(item=checker.vocabulary.entity),
    }
    unshadowed = {k: shape for k, shape in extras.items() if k not in checker.vocabulary.names}
    with checker.checking(), checker.speaking(unshadowed):
        scenario = checker.attempt(Scenario.model_validate, tree) or Scenario()
    session = Session(game, seed=scenario.seed)
    session.start(definition, arrange=partial(_arrange, given=scenario.given or Given()))
    player = _Player(session)
    failures = list(player.take(scenario.steps))
    return session.world, failures


def _game_of(tree: Fields, path: Path) -> Game:
    if (name := tree.get("game")) is None:
        owners = (folder for folder in path.parents if manifest_in(folder))
        if owner := next(owners, None):
            return load_game(str(owner))
        raise FaultError.at(Place(path), "A scenario outside a game's folder needs `game:`.")
    for candidate in (path.parent / str(name), Path(str(name))):
        if manifest_in(candidate):
            return load_game(str(candidate))
    if not isinstance(name, Text) or name not in game_folders():
        message = f"There is no game or folder `{name}`.{hint(str(name), game_folders())}"
        raise FaultError.at(name.place, message)
    return load_game(name)


def _level_of(game: Game, level: Any) -> Definition:
    if isinstance(level, Fields):
        return game.inline_level(level)
    numbers = [str(number) for number in game.level_numbers]
    if level is not None and level not in numbers:
        message = f"`level` needs a number from 1 to {numbers[-1]}, or a level written in place."
        raise FaultError.at(level.place, message)
    return game.level(int(level or 1))


def _arrange(world: World, given: Given) -> None:
    with Checker().checking() as checker:
        for name, value in given.set.items():
            checker.attempt(partial(world.variables.set, name), value)
    for spawned in given.spawn:
        if spawned.cell:
            spawned.cell.centre(world)  # Refuses a cell that is not there.
            put(world, spawned.cell.spot, spawned.prefab)
        else:
            world.spawn(spawned.prefab, spawned.at).transform.velocity = spawned.velocity


class _Player:
    """Takes steps through the same application and router as a finger on the window."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._app = Application(Session)
        self._app.enter(session)

    def take(self, steps: tuple[Step, ...]) -> Iterator[Fault]:
        for step in steps:
            if step.wait is not None:
                for _ in range(ticks_in(step.wait)):
                    self._app.tick()
            elif step.tap or step.click is not None:
                at = step.tap or self._centre_of(step.click)
                self._drag(at, at, 0)
            elif step.drag:
                self._drag(step.drag.start, step.drag.end, max(1, ticks_in(step.drag.seconds)))
            elif step.clock is not None:
                self._session.skew += step.clock
                self._app.tick()
            elif step.expect and not step.expect(self._scope()):
                yield self._disappointment(step.expect)
            for _ in range(step.times):
                yield from self.take(step.repeat)

    def _drag(self, origin: Point | CellTarget, goal: Point | CellTarget, ticks: int) -> None:
        world = self._session.world
        start, end = (at if isinstance(at, Point) else at.centre(world) for at in (origin, goal))
        way = end.minus(start)
        moves = (Pointer("drag", start.moved(way, (tick + 1) / ticks)) for tick in range(ticks))
        for pointer in (Pointer("press", start), *moves, Pointer("release", end)):
            self._app.point(pointer)
            self._app.tick()

    def _centre_of(self, name: Any) -> Point:
        front = self._app.front
        widgets = reachable(front.world, front.scroll)
        if found := next((placed for placed in widgets if placed.name == name), None):
            return found.rect.centre
        buttons = dict.fromkeys(placed.name for placed in widgets if placed.usable)
        message = f"There is no widget `{name}` to press now.{hint(str(name), buttons)}"
        raise FaultError.at(place_of(name), message)

    def _scope(self) -> Scope:
        world = self._session.world
        events = {name: world.event_counts[name] for name in world.definition.checker.events}
        return Scope(world, events=events, pieces=world.having(Piece))

    def _disappointment(self, expected: Formula) -> Fault:
        world = self._session.world
        facts = world.variables.values | {"outcome": world.outcome}
        facts |= {f"events.{name}": count for name, count in self._scope().locals["events"].items()}
        facts["pieces"] = [piece.prefab.name for piece in world.having(Piece)]
        named = "".join(f" `{k}` is {value}." for k, value in facts.items() if k in expected.source)
        return Fault(f"Expected `{expected.source}` at tick {world.ticks}.{named}", expected.place)
