"""Gathers the files of a game, following `extends` and `include`, into one merged tree."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.definition.checker import Checker
from engine.definition.merge import EXTENDS, mark_removals, names_in
from engine.definition.reading import read_tree
from engine.definition.tree import MOST_DEPTH, Fields, Items, Text, under
from engine.definition.values import as_number, find_file
from engine.faults import Fault, FaultError, Place, hint
from engine.loading.editions import FORMAT, edition_of, shipped_name
from engine.loading.layers import lay_over
from engine.storage.folders import MANIFESTS, build_shelf, games_on, manifest_in, personal


class _Source(NamedTuple):
    """A file of a definition."""

    file: Path
    root: Path
    """The folder of its game, or of the shared data."""
    format: int | None
    """That of its game. A manifest states its own."""


def read_sources(folder: Path, slips: list[Fault], drafts: Mapping[Path, str]) -> Fields:
    """The merged tree of the game in a folder. Also tells the checker which folders it spans."""
    reader = _Reader(Checker.current(), slips, drafts)
    format = reader.visit(_Source(_manifest(folder), folder, None), ())
    if reader.checker.faults:  # With a file missing, most further faults would be its echoes.
        raise FaultError(*slips)
    for edition in (edition_of(format), edition_of(FORMAT)):
        reader.span(edition.data)
    merged, *layers = reader.layers.values()
    for layer in layers:
        merged = lay_over(merged, layer)
    return merged


class _Reader:
    """Lists files so that each comes once, after all that it builds on.

    Games of two formats may extend the same base. It then comes from the first one's edition.
    """

    def __init__(self, checker: Checker, slips: list[Fault], drafts: Mapping[Path, str]) -> None:
        self.checker, self._slips, self._drafts = checker, slips, drafts
        self.layers: dict[Path, Fields] = {}

    def span(self, root: Path) -> None:
        if root not in self.checker.roots:
            self.checker.roots.append(root)

    def visit(self, source: _Source, trail: tuple[Path, ...]) -> int:
        """Reads a file and all that it builds on. Returns its format."""
        self.span(source.root)
        self.checker.sources.append(source.file)
        try:
            tree = mark_removals(read_tree(source.file, self._slips, self._drafts.get(source.file)))
            format = source.format or format_of(tree)
        except FaultError as error:
            self.checker.faults += error.faults
            return FORMAT
        trail = (*trail, source.file)
        base, included = partial(_base, format), partial(_included, source.root, format)
        for key, locate in ((EXTENDS, base), ("include", included)):
            for name in names_in(tree.pop(key, Items())):
                if not (found := self.checker.attempt(locate, name)):
                    continue
                if found.file in trail:
                    self.checker.report(name, f"`{name}` leads back to this file, in a circle.")
                elif len(trail) > MOST_DEPTH:
                    self.checker.report(name, f"Files build on each other over {MOST_DEPTH} deep.")
                elif _layer_name(found.file) not in self.layers:
                    self.visit(found, trail)
        self.layers[_layer_name(source.file)] = spell_out_variables(tree)
        return format


def format_of(tree: Fields) -> int:
    """The format that a file states. Under the first one, a game could leave that to its base."""
    written = tree.get("format", "")
    try:
        format = max(1, int(as_number(written)))
    except ValueError:  # If it is needed and wrong, validation says so.
        return 1
    if format > FORMAT:
        message = f"This game is in format {written}; this Popdrop reads up to {FORMAT}. Update it."
        raise FaultError.at(written.place, message)
    return format


def _layer_name(file: Path) -> Path:
    return shipped_name(file) or file


def spell_out_variables(tree: Fields) -> Fields:
    """Rewrites `score: 0` as `score: {start: 0}`, so that overriding it keeps bounds and scope."""
    if not isinstance(variables := tree.get("variables"), Fields):
        return tree
    spelled = Fields(variables).like(variables)
    for name, value in variables.items():
        if isinstance(value, Text | Items):
            spelled[name] = under("start", value)
    return Fields({**tree, "variables": spelled}).like(tree)


def _manifest(folder: Path) -> Path:
    if (file := manifest_in(folder)) is None:
        alike = next((file.name for file in folder.glob("[gG][aA][mM][eE].*")), None)
        advice = f" Rename `{alike}` to exactly that." if alike else ""
        raise FaultError.at(Place(folder), f"This folder has no `{MANIFESTS[0]}`.{advice}")
    if all((folder / name).exists() for name in MANIFESTS):
        raise FaultError.at(Place(file), f"There is a `{MANIFESTS[1]}` too. Keep one of them.")
    if not file.resolve().is_relative_to(folder):
        raise FaultError.at(Place(file), "This is a link to a file outside the game's folder.")
    return file


def _base(format: int, name: Text) -> _Source:
    """A game that this one carries in a folder of its own, any other game, or shared data."""
    top, editions = Checker.current().roots[0], (edition_of(FORMAT), edition_of(format))
    carried = {id: inner for id, inner in games_on(top).items() if not inner.is_symlink()}
    # What is newer than the format can be had too, but never hides what its author installed.
    newer, own = (edition.game_folders() for edition in editions)
    games = newer | games_on(personal("games")) | games_on(build_shelf()) | own | carried
    if name in games:
        return _Source(_manifest(games[name].resolve()), games[name].resolve(), None)
    for edition in reversed(editions):
        if file := edition.bases().get(name):
            return _Source(file, edition.data, edition.format)
    advice = hint(name, [*games, *(base for edition in editions for base in edition.bases())])
    raise ValueError(f"There is no game or shared definition `{name}` to extend.{advice}")


def _included(root: Path, format: int, name: Text) -> _Source:
    relative = Path(name.replace("\\", "/"))
    if relative.suffix.lower() not in (".yaml", ".yml"):
        raise ValueError("`include` takes files that end in .yaml or .yml.")
    return _Source(find_file(relative, [name.place.file.parent], [root]), root, format)
