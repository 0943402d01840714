"""A game: its merged files, from which each level's definition is built when needed."""

import copy
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from engine.definition.checker import Checker
from engine.definition.merge import arrange, inherit, mark_removals, merge, names_in, present
from engine.definition.tree import Fields, under
from engine.faults import Fault, FaultError, hint
from engine.loading.definition import Definition, Level
from engine.loading.editions import keywords_of
from engine.loading.layers import lay_over
from engine.loading.overlays import LevelGroup, Mode, take_overrides, worlds_of
from engine.loading.shelves import shelved_files
from engine.loading.sources import format_of, read_sources, spell_out_variables
from engine.loading.validate import is_plain, top_level_keys, validate, validate_like
from engine.storage.folders import MANIFESTS, game_folders, manifest_in

_MOST_LEVELS = 1_000_000
_MOST_KEPT = 32  # Definitions, of a megabyte each


class Game:
    """The files of one game, read and merged. `drafts` stand in for the text of some."""

    def __init__(
        self, folder: Path, archive: Path | None = None, drafts: Mapping[Path, str] | None = None
    ) -> None:
        self.folder = folder.resolve()
        self.id = self.folder.name
        self.archive = archive
        self.mode = ""
        """The name of the mode that it is in, if any."""
        self._slips: list[Fault] = []
        with Checker().checking() as checker:
            self._tree = read_sources(self.folder, self._slips, drafts or {})
            self._modes = take_overrides(self._tree, Mode)
            self._worlds = take_overrides(self._tree, LevelGroup)
            self._written_levels = checker.map_at(self._tree, "levels")
            self._read_levels(self._written_levels)
            has_shelves = format_of(self._tree) > 1
            self._shelved = shelved_files(checker.roots, {*checker.sources}) if has_shelves else {}
        self._tree.pop("levels", None)
        self.roots = checker.roots
        """The folders that its files come from, its own first."""
        self.sources = checker.sources
        """Its YAML files, and those of all that it extends."""
        self._found = checker.found
        self._definitions: dict[int, Definition] = {}
        self._plain_levels: dict[str, Definition] = {}
        """One of each world, with which its others share most."""
        self._in_modes = {"": self}

    @classmethod
    def find(cls, name: str) -> "Game":
        """The game with an id, in a folder, in a zip, or with a `game.yaml` at a path."""
        path, known = Path(name), game_folders()
        if path.name in MANIFESTS and path.is_file():
            return cls(path.parent)
        if manifest_in(path):
            return cls(path)
        if name in known:
            return cls(known[name])
        if path.suffix.lower() == ".zip":
            from engine.storage.archive import opened

            folder = opened(path).resolve()
            try:
                return cls(folder, path.resolve())
            except FaultError as error:
                raise error.moved(folder, path) from error
        if os.path.isdir(path):  # noqa: PTH112 (this one does not mind a name that is too long)
            return cls(path)
        raise FaultError.at(None, f"There is no game or folder `{name}`.{hint(name, known)}")

    @property
    def title(self) -> str:
        """The title as written, even if the game has faults."""
        title = self._tree.get("title")
        return str(title) if isinstance(title, str) and title else self.id

    @property
    def reference(self) -> str:
        """What `find` takes to find it again: its id, or else its folder or zip."""
        known = game_folders().get(self.id)
        return (
            self.id
            if known and known.resolve() == self.folder
            else str(self.archive or self.folder)
        )

    @property
    def identity(self) -> str:
        """Its `identity` as written, even if the game has faults."""
        return str(written) if isinstance(written := self._tree.get("identity"), str) else ""

    @property
    def files(self) -> set[Path]:
        """Its YAML files, and all that the levels which have been loaded so far name."""
        shelved = (file for files in self._shelved.values() for file in files.values())
        return {*self.sources, *shelved, *self._found.values()}

    @property
    def mode_names(self) -> list[str]:
        """The names of its modes."""
        return list(self._modes)

    def in_mode(self, name: str) -> "Game":
        """The same game in a mode, or with empty text in none."""
        if name not in self._in_modes:
            if name not in self._modes:
                known = ", ".join(self._modes) or "none"
                raise FaultError.at(None, f"There is no mode `{name}`: `{self.id}` has {known}.")
            game = copy.copy(self._in_modes[""])
            game.mode, game._definitions, game._plain_levels = name, {}, {}
            for cached in ("fingerprint", "_shared_digest", "_goes_on"):
                vars(game).pop(cached, None)
            with Checker().checking():
                game._read_levels(merge(self._written_levels, self._modes[name].get("levels", "")))
            self._in_modes[name] = game
        return self._in_modes[name]

    def in_every_mode(self) -> list["Game"]:
        """The game in no mode, and then in each."""
        return [self.in_mode(name) for name in ("", *self._modes)]

    def definitions(self) -> list[Definition]:
        """Those of all the levels that are written, in every mode."""
        return [game.level(n) for game in self.in_every_mode() for n in game.level_numbers]

    @property
    def level_names(self) -> list[str]:
        """The names of the levels in order; none for an endless game."""
        return list(self.levels)

    @property
    def level_numbers(self) -> range:
        """The numbers of the levels that are written. An endless game has only level 1."""
        return range(1, max(1, len(self.levels)) + 1)

    def has_level(self, number: int) -> bool:
        """Whether it is written, or comes after a last one that `repeats`."""
        written = self.level_numbers
        return number in written or (written[-1] < number <= _MOST_LEVELS and self._goes_on)

    def nearest_level(self, number: int) -> int:
        """That number, or the last level's if there is no such level."""
        return number if self.has_level(number) else self.level_numbers[-1]

    def name_of(self, number: int) -> str:
        """The name of a level. The repeats of `sea` are `sea-2`, `sea-3` and so on."""
        names = self.level_names or [""]
        rounds = number - len(names) + 1
        return names[number - 1] if rounds <= 1 else f"{names[-1]}-{rounds}"

    def number_of(self, name: str) -> int | None:
        """The number of the level with a name, if there is one."""
        names = self.level_names or [""]
        if name in names:
            return names.index(name) + 1
        repeat = re.fullmatch(re.escape(names[-1]) + "-([1-9][0-9]{0,8})", name)
        number = len(names) - 1 + int(repeat[1]) if repeat else 0
        return number if number > len(names) and self.has_level(number) else None

    @cached_property
    def _goes_on(self) -> bool:
        written = "repeats" in self._tree or any(
            "repeats" in level for level in self.levels.values()
        )
        return written and bool(self.levels) and self.level(len(self.levels)).header.repeats

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a value in the definition does."""
        more = filter(None, (self._worlds, self._modes.get(self.mode)))
        return _digest([self._tree, self.levels, *more])

    def digest_of(self, number: int) -> str:
        """Changes with all that a written level is made from, but for the other levels."""
        level = self._level_at(number)
        parts = self._worlds.get(level.world), self.levels.get(level.name)
        return _digest([self._shared_digest, level.name, *parts])

    @cached_property
    def _shared_digest(self) -> str:
        return _digest([self._tree.omitting("order", "renamed"), self._modes.get(self.mode)])

    def level_number(self, written: str) -> int:
        """The level that a person means by a number or a name. A number comes first."""
        names = self.level_names
        with suppress(ValueError):
            if self.has_level(int(written)):
                return int(written)
        if written and (number := self.number_of(written)):
            return number
        if written.isdigit():
            raise FaultError.at(None, self._no_level(written))
        raise FaultError.at(None, self._no_level(f"`{written}`") + hint(written, names))

    def _no_level(self, wanted: object) -> str:
        has = f"levels 1 to {len(self.levels)}" if self.levels else "only level 1"
        return f"There is no level {wanted}: `{self.id}` has {has}."

    def level(self, number: int = 1, checker: Checker | None = None) -> Definition:
        """The definition of a level, counting from 1. A checker learns all that is seen of it."""
        if checker or number not in self._definitions:
            level = self._level_at(number)
            self._definitions.pop(number, None)
            self._definitions[number] = (
                self._build(level, self.levels.get(level.name), checker)
                if number in self.level_numbers
                else replace(self.level(len(self.levels), checker), level=level)
            )
            for stale in list(self._definitions)[:-_MOST_KEPT]:
                del self._definitions[stale]
        return self._definitions[number]

    def unfinished_level(self, number: int) -> tuple[Definition, list[Fault]]:
        """A written level whose parts are each sound, and the faults in how they go together."""
        level, flaws = self._level_at(number), list[Fault]()
        return self._build(level, self.levels.get(level.name), flaws=flaws), flaws

    def inline_level(self, overrides: Fields) -> Definition:
        """The definition of a level that is written outside the game."""
        with Checker().checking():
            marked = mark_removals(overrides)
        return self._build(Level(1, "inline", len(self.levels), mode=self.mode), marked)

    def _level_at(self, number: int) -> Level:
        if not self.has_level(number):
            raise FaultError.at(None, self._no_level(number))
        name, previous = self.name_of(number), self.name_of(number - 1) if number > 1 else ""
        world = self._world_names[min(number, len(self._world_names)) - 1]
        return Level(number, name, len(self.levels), previous, world, self.mode)

    def _build(
        self,
        level: Level,
        overrides: Fields | None,
        checker: Checker | None = None,
        flaws: list[Fault] | None = None,
    ) -> Definition:
        checker = checker or Checker()
        checker.roots, checker.found = self.roots, self._found
        tree = self._tree
        mode = self._modes[self.mode].omitting("levels") if self.mode else None
        with checker.checking():
            checker.faults += self._slips
            plain = False
            for layer in (self._worlds.get(level.world), overrides, mode):
                if layer:
                    spelled = _spelled_out(layer, tree)
                    plain |= layer is overrides and is_plain(spelled, tree)
                    tree = lay_over(tree, spelled)
            if plain and (alike := self._plain_levels.get(level.world)):
                definition = validate_like(alike, tree, level)
            else:
                definition = validate(self.id, tree, level, self._shelved)
            if plain and not checker.faults:
                self._plain_levels.setdefault(level.world, definition)
            if flaws is not None:
                flaws += checker.faults
                checker.faults = []
        return replace(definition, route=tuple(zip(self.levels, self._world_names, strict=False)))

    def _read_levels(self, written: Fields) -> None:
        checker, levels = Checker.current(), inherit(arrange(written, incomplete=True))
        names = present(levels)
        leading = names_in(self._tree["order"]) if self._tree.get("order") else []
        # An update of the game that a mod extends may have dropped one of those.
        ordered = dict.fromkeys(name for name in (*leading, *names) if name in names)
        self.levels = {str(name): checker.map_at(levels, name) for name in ordered}
        self._world_names = worlds_of(self._tree, self.level_names) or [""]


def _digest(nodes: list[Any]) -> str:
    return sha256(json.dumps(nodes, default=lambda _: None).encode()).hexdigest()[:16]


def _spelled_out(level: Fields, tree: Fields) -> Fields:
    """Moves a level's `moves: 20` to `variables`, where it sets that variable's start."""
    checker = Checker.current()
    variables, sections = checker.map_at(tree, "variables"), top_level_keys()
    older = (keywords_of(1) or {})["section"]  # Only later sections can be hidden.
    spelled, starts = Fields().like(level), Fields().like(level)
    for key, value in level.items():
        if key in older or (key in sections and key not in variables):
            spelled[key] = value
        elif key in variables:
            starts[key] = under("start", value)
        else:
            advice = hint(key, [*sections, *variables])
            checker.report(key, f"`{key}` is neither a section nor a variable.{advice}")
    spelled = spell_out_variables(spelled)
    spelled["variables"] = merge(spelled.get("variables"), starts)
    return spelled
