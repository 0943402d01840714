"""Entries in files of their own, which are read only when they are first needed.

So a launch costs the same whether a game has ten models or a thousand.
"""

import os
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Self

from engine.definition.checker import Checker
from engine.definition.merge import mark_removals, settle
from engine.definition.reading import read_tree
from engine.definition.spec import Entry
from engine.definition.values import find_file
from engine.faults import Fault, FaultError, Place


def shelved_files(roots: list[Path], included: Collection[Path]) -> dict[str, dict[str, Path]]:
    """For each section that has a folder, the file of each name. An earlier root's comes first."""
    sections = (section for section, kind in Entry.registry.items() if kind.has_folder)
    return {
        section: {
            name: file
            for root in reversed(roots)
            for name, file in _files_in(root / section).items()
            if file not in included
        }
        for section in sections
    }


def _files_in(top: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for folder, inner, files in os.walk(top):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        for file in sorted(files):
            name, _, ending = file.rpartition(".")
            if ending.lower() in ("yaml", "yml") and not file.startswith("."):
                if name in found:
                    message = f"`{found[name].relative_to(top)}` has this name too. Rename one."
                    Checker.current().faults.append(Fault(message, Place(Path(folder, file))))
                found[name] = Path(folder, file)
    return found


class Shelf(Mapping[str, Entry]):
    """All the entries of a section: those in the definition, and behind them those in files.

    A file holds the entry of its name. Any others in it are its own, and get that name before
    theirs, as in `teapot/spout`.
    """

    def __init__(
        self, kind: type[Entry], written: Collection[str], files: dict[str, Path], checker: Checker
    ) -> None:
        self._kind, self._roots = kind, checker.roots
        self.files = {name: file for name, file in files.items() if name not in written}
        self._names = dict.fromkeys((*map(str, written), *self.files))
        self._known: dict[str, Entry] = {}

    def behind(self, written: Mapping[str, Entry]) -> Self:
        """Takes the entries of the definition, once they are validated."""
        self._known.update(written)
        return self

    def __contains__(self, name: object) -> bool:
        return name in self._names or name in self._known

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __getitem__(self, name: str) -> Entry:
        if name not in self._known:
            self._known.update(self._read(name, self.files[name]))
        return self._known[name]

    def _read(self, name: str, file: Path) -> dict[str, Entry]:
        section = self._kind.keyword
        try:
            with Checker().checking():
                find_file(Path(file.name), [file.parent], self._roots)
        except ValueError as error:
            raise FaultError.at(Place(file), str(error)) from error
        with Checker(roots=self._roots).checking() as checker:
            tree = settle(mark_removals(read_tree(file)))
            written = checker.map_at(tree, section)
            if name not in written or len(tree) > 1:
                wanted = f"must hold `{section}` alone, with one called `{name}`"
                message = f"A file in `{section}` {wanted}. Or else `include` it."
                raise FaultError.at(Place(file), message)
            checker.names = {section: self._names | written}
            entries = {k: checker.attempt(self._kind.from_node, v) for k, v in written.items()}
        own = {str(key): f"{name}/{key}" for key in written if key != name}
        return {own.get(key, name): entry.renaming(own) for key, entry in entries.items() if entry}
