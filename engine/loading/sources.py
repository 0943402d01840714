"""Gathers the files of a game, following `extends` and `include`, into one merged tree."""

from functools import partial
from pathlib import Path

from engine.definition.checker import Checker
from engine.definition.merge import EXTENDS, mark_removals, merge, names_in
from engine.definition.tree import MOST_DEPTH, Fields, Items, Text, read_tree, under
from engine.definition.values import find_file
from engine.faults import Fault, FaultError, Place, hint
from engine.storage.folders import MANIFESTS, bundled, game_folders, manifest_in


def read_sources(folder: Path, slips: list[Fault]) -> Fields:
    """The merged tree of the game in a folder. Also tells the checker which folders it spans."""
    reader = _Reader(Checker.current(), slips)
    reader.visit(_manifest(folder), folder, ())
    if bundled("data") not in reader.checker.roots:
        reader.checker.roots.append(bundled("data"))
    if reader.checker.faults:  # With a file missing, most further faults would be its echoes.
        raise FaultError(*slips)
    merged, *layers = reader.layers.values()
    for layer in layers:
        merged = merge(merged, layer)
    return merged


class _Reader:
    """Lists files so that each comes once, after all that it builds on."""

    def __init__(self, checker: Checker, slips: list[Fault]) -> None:
        self.checker, self._slips = checker, slips
        self.layers: dict[Path, Fields] = {}

    def visit(self, file: Path, root: Path, trail: tuple[Path, ...]) -> None:
        if root not in self.checker.roots:
            self.checker.roots.append(root)
        try:
            tree = mark_removals(read_tree(file, self._slips))
        except FaultError as error:
            self.checker.faults += error.faults
            return
        trail = (*trail, file)
        for key, locate in ((EXTENDS, _base), ("include", partial(_included, root=root))):
            for name in names_in(tree.pop(key, Items())):
                if not (found := self.checker.attempt(locate, name)):
                    continue
                if found[0] in trail:
                    self.checker.report(name, f"`{name}` leads back to this file, in a circle.")
                elif len(trail) > MOST_DEPTH:
                    self.checker.report(name, f"Files build on each other over {MOST_DEPTH} deep.")
                elif found[0] not in self.layers:
                    self.visit(*found, trail)
        self.layers[file] = spell_out_variables(tree)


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


def _base(name: Text) -> tuple[Path, Path]:
    """A game that this one carries in a folder of its own, any other game, or shared data."""
    top, data = Checker.current().roots[0], bundled("data")
    carried = {inner.name: inner for inner in top.iterdir() if not inner.is_symlink()}
    games = game_folders() | {name: inner for name, inner in carried.items() if manifest_in(inner)}
    if name in games:
        return _manifest(games[name].resolve()), games[name].resolve()
    shared = {
        file.relative_to(data).with_suffix("").as_posix(): file for file in data.rglob("*.yaml")
    }
    if name not in shared:
        advice = hint(name, [*games, *shared])
        raise ValueError(f"There is no game or shared definition `{name}` to extend.{advice}")
    return shared[name], data


def _included(name: Text, root: Path) -> tuple[Path, Path]:
    relative = Path(name.replace("\\", "/"))
    if relative.suffix.lower() not in (".yaml", ".yml"):
        raise ValueError("`include` takes files that end in .yaml or .yml.")
    return find_file(relative, [name.place.file.parent], [root]), root
