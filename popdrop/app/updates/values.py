"""Saved variables, waiting events and names, under a changed game."""

import contextlib
import json
import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from components.updates import Renamed
from engine.events import Declaration
from engine.faults import FaultError
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.snapshot import StoredEntity
from engine.storage.folders import bundled
from engine.units import Point
from engine.variables import Variable
from engine.world import Postponed
from popdrop.app.save_format import Origin, Save, SavedBoard, Setting, packed
from popdrop.app.updates.rows import with_present_rows
from popdrop.app.updates.words import names_in, reworded, words_in, words_in_actions


def latest_names(written: Mapping[str, str], in_use: Collection[str]) -> dict[str, str]:
    """Each old name with its latest. It may have been renamed more than once."""
    renames = {old: new for old, new in written.items() if old not in in_use}
    for _ in range(len(renames).bit_length()):
        renames = {old: renames.get(new, new) for old, new in renames.items()}
    return renames


def with_levels_of(game: Game, save: Save) -> Save:
    """A save whose level is one that the game has.

    A board is kept when its game gains or loses its levels, or is lasting and renames one unsaid.
    """
    names = game.level_names or [""]
    if all(map(game.number_of, (save.level, *save.parked))):
        return save
    first = game.level()
    renames = latest_names((first.section(Renamed) or Renamed()).levels, names)
    level, board = renames.get(save.level, save.level), save.board
    parked = {renames.get(name, name): kept for name, kept in save.parked.items()}
    if not game.number_of(level):
        gone, level = level, names[max(0, min(save.level_number, len(names)) - 1)]
        if level in parked:
            board, parked = None, parked | ({gone: packed(board)} if board else {})
        elif gone and level and not first.header.lasting:
            board = None
    return save.model_copy(update={"level": level, "board": board, "parked": parked})


class Update:
    """The way from any earlier version of a game to one of its present levels."""

    def __init__(self, game: Game, definition: Definition) -> None:
        self._game, self._definition = game, definition
        self._declared = definition.all(Variable)
        renamed = definition.section(Renamed) or Renamed()
        self._prefabs = latest_names(renamed.prefabs, definition.prefabs)
        self._variables = latest_names(renamed.variables, self._declared)
        self._events = latest_names(renamed.events, definition.all(Declaration))
        self._words = latest_names(renamed.levels, game.level_names) | self._prefabs
        self.holes: dict[str, list[str]] = {}
        """The keys of each map whose values have been found stale so far."""

    def lasting(self, save: Save) -> Save:
        """A save with its profile and run brought up to date."""
        values = self._values(save.profile | save.run, save.origin)
        scopes = {name: variable.scope for name, variable in self._declared.items()}
        # What this version of the game has no variable for may matter to the next.
        profile = {k: v for k, v in values.items() if scopes.get(k, "profile") == "profile"}
        run = {k: v for k, v in values.items() if scopes.get(k) == "run"}
        changes = {
            "profile": profile,
            "run": run,
            "origin": self._origin(save.origin),
            "counted_until": self._keyed_anew(save.counted_until),
        }
        return save.model_copy(update=changes)

    def board(self, board: SavedBoard) -> SavedBoard:
        """A board with its variables, waiting events and prefab names brought up to date."""
        origin, setting = board.origin, board.setting
        if not origin.fingerprint:
            setting = setting.model_copy(update={"placed": self._placed_in_format_1()})
            origin = origin.model_copy(update={"unchanged": self._constants()})
        changes = {
            "variables": self._values(board.variables, origin),
            "origin": self._origin(origin),
            "counted_until": self._keyed_anew(board.counted_until),
            "postponed": list(filter(None, (self._event(e, origin) for e in board.postponed))),
            "entities": list(map(self._entity, board.entities)),
            "setting": self._setting(setting),
        }
        return board.model_copy(update=changes)

    def new_variables(self, board: SavedBoard) -> list[str]:
        """Those of the level that a board was saved without."""
        saved = self._keyed_anew(board.variables)
        return [k for k, v in self._declared.items() if v.scope == "level" and k not in saved]

    def _placed_in_format_1(self) -> list[tuple[str, Point]] | None:
        """Its saves did not note what was placed, but for the shipped games that is known."""
        if not self._game.folder.is_relative_to(bundled("games")):
            return None
        known = json.loads((bundled("data") / "editions" / "1-scenery.json").read_bytes())
        spots = known.get(self._game.id, {}).get(self._definition.level.name)
        return spots and [(name, Point(*at)) for name, at in spots]

    def _constants(self) -> list[str]:
        """The level's variables that nothing in the game can change."""
        if self._definition.checker.preference.plugins:
            return []
        written = words_in_actions(self._definition)
        return [
            name
            for name, variable in self._declared.items()
            if variable.scope == "level" and not variable.regenerates and name not in written
        ]

    def _origin(self, origin: Origin) -> Origin:
        unchanged = reworded(origin.unchanged, self._variables)
        return origin.model_copy(update={"unchanged": unchanged})

    def _setting(self, setting: Setting) -> Setting:
        """Only what stands for a prefab is reworded: one may be called `grid` or `rows`."""
        new = self._prefabs
        keyed = {
            field: {new.get(name, name): value for name, value in notes.items()}
            for field, notes in vars(setting).items()
            if isinstance(notes, dict)
        }
        placed = setting.placed and [(new.get(name, name), at) for name, at in setting.placed]
        return setting.model_copy(update=keyed | {"placed": placed})

    def _keyed_anew(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """If a save has both the old name and the new, the new one has been played with."""
        moved = {self._variables[k]: v for k, v in values.items() if k in self._variables}
        return moved | {k: v for k, v in values.items() if k not in self._variables}

    def _values(self, saved: Mapping[str, Any], origin: Origin) -> dict[str, Any]:
        """What is left out starts anew."""
        played = {name: value for name, value in saved.items() if name not in origin.unchanged}
        values: dict[str, Any] = {}
        for name, old in self._keyed_anew(played).items():
            value, variable = self._present(old, origin), self._declared.get(name)
            names = set(origin.names if variable else ())
            if variable and variable.names:
                names.update(
                    filter(None, words_in(list(value) if isinstance(value, dict) else value))
                )
            elif variable and not origin.fingerprint and self._starts_with_prefabs(variable):
                names.update(
                    word
                    for word in words_in(value)
                    if word.isidentifier() and word not in self._all_words
                )
            if isinstance(value, dict):
                values[name] = self._map(name, value, names)
            elif isinstance(value, list):
                values[name] = [item for item in value if not self._is_stale(item, names)]
            elif not self._is_stale(value, names):
                values[name] = value
        return values

    def _starts_with_prefabs(self, variable: Variable) -> bool:
        start = set(words_in(variable.start))
        return bool(start) and variable.type != "map" and start <= self._definition.prefabs.keys()

    def _map(self, name: str, value: dict[str, Any], names: set[str]) -> dict[str, Any]:
        """A map may be a record, all of whose keys are needed."""
        kept = {key: item for key, item in value.items() if not self._is_stale(key, names)}
        holes = [key for key, item in kept.items() if self._is_stale(item, names)]
        if not holes or (variable := self._declared[name]).type != "map":
            return kept
        self.holes[name] = holes
        return {
            key: variable.start[key] if key in holes else item
            for key, item in kept.items()
            if key not in holes or key in variable.start
        }

    def _present(self, value: Any, origin: Origin) -> Any:
        return reworded(with_present_rows(self._definition, value, origin.rows), self._words)

    def _event(self, waiting: Postponed, origin: Origin) -> Postponed | None:
        name = self._events.get(waiting.name, waiting.name)
        values = {key: self._present(value, origin) for key, value in waiting.values.items()}
        declared = self._definition.all(Declaration).get(name)
        if declared is None or not set(declared.fields) <= values.keys():
            return None
        stale = self._is_stale(list(values.values()), origin.names)
        return None if stale else Postponed(waiting.tick, name, values)

    def _entity(self, stored: StoredEntity) -> StoredEntity:
        components = {
            keyword: {field: reworded(value, self._prefabs) for field, value in fields.items()}
            for keyword, fields in stored.components.items()
        }
        prefab = self._prefabs.get(stored.prefab, stored.prefab)
        return stored.model_copy(update={"prefab": prefab, "components": components})

    def _is_stale(self, value: Any, names: Collection[str]) -> bool:
        """Whether a value holds one of some names, and that names nothing any more."""
        unknown = (word for word in words_in(value) if word in names and word not in self._names)
        return any(word not in self._names_of_all_levels for word in unknown)

    @cached_property
    def _all_words(self) -> set[str]:
        """Format 1 did not note which words were names. One that is written nowhere is stale."""
        texts = words_in([self._definition.checker.written, self._game.levels])
        return set(re.findall(r"\w+", " ".join(texts)))

    @cached_property
    def _names(self) -> set[str]:
        return names_in(self._definition)

    @cached_property
    def _names_of_all_levels(self) -> set[str]:
        names = set()
        for number in self._game.level_numbers:
            with contextlib.suppress(FaultError):
                names |= names_in(self._game.level(number))
        return names
