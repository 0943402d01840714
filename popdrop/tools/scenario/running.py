"""Finds scenario files, sets each up and plays it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from engine.definition.checker import Checker
from engine.definition.reading import read_tree
from engine.definition.tree import Fields, Text
from engine.definition.vocabulary import ANYTHING, Shape
from engine.faults import Fault, FaultError, Place, hint
from engine.loading.definition import Definition
from engine.loading.editions import edition_of
from engine.loading.game import Game
from engine.loading.sources import format_of
from engine.prefab import Data, data_with
from engine.storage.folders import MANIFESTS, game_folders, manifest_in
from engine.world import World
from popdrop.app.guest import Guest
from popdrop.app.parts import load_game, load_parts
from popdrop.app.session import Session
from popdrop.tools.scenario.player import Player
from popdrop.tools.scenario.steps import Given, Scenario
from systems.grid.board import put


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


def run_scenario(
    path: Path, editor: Callable[[Game, int], Guest] | None = None
) -> tuple[World, list[Fault]]:
    """Plays a scenario. Returns the final world and the expectations that failed.

    An error is raised together with those expectations.
    """
    tree = read_tree(path.resolve())
    game = _in_mode(_game_of(tree, path.resolve()), tree.get("mode"))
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
    if scenario.start == "editor":
        _refuse_for_editor(tree, game, path.resolve())
    player = Player(session, editor if scenario.start == "editor" else None)
    try:
        player.take(scenario.steps)
    except FaultError as error:
        raise FaultError(*player.failures, *error.faults) from error
    finally:
        player.close()
    if player.erred:
        raise FaultError(*player.failures)
    return player.world, player.failures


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
    load_parts()
    earlier = edition_of(format_of(tree)).game_folders() if "format" in tree else {}
    return Game(earlier[name]) if name in earlier else load_game(name)


def _refuse_for_editor(tree: Fields, game: Game, path: Path) -> None:
    for key in tree.keys() & {"given", "mode", *["level"] * isinstance(tree.get("level"), Fields)}:
        message = f"The editor opens a level as the game has it. Leave this `{key}` out."
        raise FaultError.at(tree[key].key.place, message)
    if (owner := next(filter(manifest_in, path.parents), game.folder)) != game.folder:
        message = f"A scenario of `{owner.name}` may edit no other game."
        raise FaultError.at(tree["game"].place, message)


def _in_mode(game: Game, mode: Any) -> Game:
    try:
        return game.in_mode(str(mode or ""))
    except FaultError as error:
        placed = (replace(fault, place=fault.place or mode.place) for fault in error.faults)
        raise FaultError(*placed) from error


def _level_of(game: Game, level: Any) -> Definition:
    if isinstance(level, Fields):
        return game.inline_level(level)
    try:
        number = game.level_number("1" if level is None else str(level))
    except FaultError as error:
        last, advice = game.level_numbers[-1], hint(str(level), game.level_names)
        needs = f"a number from 1 to {last}, a level's name, or a level written in place"
        raise FaultError.at(level.place, f"`level` needs {needs}.{advice}") from error
    return game.level(number)


def _arrange(world: World, given: Given) -> None:
    with Checker().checking() as checker:
        for name, value in given.set.items():
            checker.attempt(partial(world.variables.set, name), value)
    for spawned in given.spawn:
        if spawned.cell:
            board = spawned.cell._replace(board=spawned.board or spawned.cell.board).board_in(world)
            try:
                entity = put(world, spawned.cell.spot, spawned.prefab, key=board.key)
            except ValueError as error:
                raise FaultError.at(spawned.cell.place, f"It does not fit: {error}.") from error
        else:
            entity = world.spawn(spawned.prefab, spawned.at)
            entity.transform.velocity = spawned.velocity
        if spawned.data:
            world.attach(entity, data_with(entity.get(Data), spawned.data))
