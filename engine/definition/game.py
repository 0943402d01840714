"""A game: its merged files, from which each level's definition is built when needed."""

import json
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from engine.definition.checker import Checker
from engine.definition.definition import Definition, Level
from engine.definition.merge import arrange, inherit, mark_removals, merge, present
from engine.definition.sources import MANIFEST, read_sources, spell_out_variables
from engine.definition.tree import Fields, under
from engine.definition.validate import top_level_keys, validate
from engine.faults import FaultError, Place, hint
from engine.folders import game_folders


class Game:
    """The files of one game, read and merged."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.id = self.folder.name
        with Checker().checking() as checker:
            self._tree = read_sources(self.folder)
            levels = inherit(arrange(checker.map_at(self._tree, "levels")))
            self._levels = {str(name): checker.map_at(levels, name) for name in present(levels)}
        self._tree.pop("levels", None)
        self._roots = checker.roots
        self._definitions: dict[int, Definition] = {}

    @classmethod
    def find(cls, name: str) -> "Game":
        """The game with an id, in a folder, or with a `game.yaml` at a path."""
        path, known = Path(name), game_folders()
        if path.name == MANIFEST and path.is_file():
            return cls(path.parent)
        if (path / MANIFEST).is_file():
            return cls(path)
        if name in known:
            return cls(known[name])
        if path.is_dir():
            raise FaultError.at(Place(path), f"This folder has no `{MANIFEST}`.")
        raise FaultError.at(None, f"There is no game or folder `{name}`.{hint(name, known)}")

    @property
    def title(self) -> str:
        """The title as written, even if the game has faults."""
        title = self._tree.get("title")
        return str(title) if isinstance(title, str) and title else self.id

    @property
    def reference(self) -> str:
        """What `find` takes to find it again: its id, or else its folder."""
        return self.id if game_folders().get(self.id) == self.folder else str(self.folder)

    @property
    def level_names(self) -> list[str]:
        """The names of the levels in order; none for an endless game."""
        return list(self._levels)

    @property
    def level_numbers(self) -> range:
        """The numbers that `level` takes. An endless game has only level 1."""
        return range(1, max(1, len(self._levels)) + 1)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a value in the definition does."""
        text = json.dumps([self._tree, self._levels], default=lambda _: None)
        return sha256(text.encode()).hexdigest()[:16]

    def level(self, number: int = 1) -> Definition:
        """The definition of a level, counting from 1."""
        if number not in self._definitions:
            names = self.level_names
            if number not in self.level_numbers:
                has = f"levels 1 to {len(names)}" if names else "only level 1"
                raise FaultError.at(None, f"There is no level {number}: `{self.id}` has {has}.")
            name = names[number - 1] if names else ""
            level = Level(number, name, len(names), names[number - 2] if number > 1 else "")
            self._definitions[number] = self._build(level, self._levels.get(name))
        return self._definitions[number]

    def inline_level(self, overrides: Fields) -> Definition:
        """The definition of a level that is written outside the game."""
        with Checker().checking():
            marked = mark_removals(overrides)
        return self._build(Level(1, "inline", len(self._levels)), marked)

    def _build(self, level: Level, overrides: Fields | None) -> Definition:
        with Checker(self._roots).checking():
            tree = merge(self._tree, self._spelled_out(overrides)) if overrides else self._tree
            return validate(self.id, tree, level)

    def _spelled_out(self, level: Fields) -> Fields:
        """Moves a level's `moves: 20` to `variables`, where it sets that variable's start."""
        checker = Checker.current()
        variables, sections = checker.map_at(self._tree, "variables"), top_level_keys()
        spelled, starts = Fields().like(level), Fields().like(level)
        for key, value in level.items():
            if key in sections:
                spelled[key] = value
            elif key in variables:
                starts[key] = under("start", value)
            else:
                advice = hint(key, [*sections, *variables])
                checker.report(key, f"`{key}` is neither a section nor a variable.{advice}")
        spelled = spell_out_variables(spelled)
        spelled["variables"] = merge(spelled.get("variables"), starts)
        return spelled
