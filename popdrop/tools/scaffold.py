"""Starts a new game that extends another."""

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

from components.about import About
from components.pieces import Piece
from engine.faults import FaultError, Place
from engine.loading.definition import Definition
from engine.storage.folders import bundled, game_folders
from popdrop.app.parts import load_game
from popdrop.tools.check import inspect_levels, refuse_faults
from popdrop.tools.schema import SCHEMA_FILE, build_schema

_BLANK = "base/game"
_NO_LOGO = "\n  without: logo   # The launcher shows your title. Or draw one: `logo: title.svg`."


def start_game(folder: Path, name: str) -> None:
    """Writes a commented `game.yaml`, a scenario and the schema into a new or empty folder."""
    folder = folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FaultError.at(Place(folder), "There is something here already. Name a new folder.")
    if name == _BLANK:
        _write(folder, name, "", ("systems:", "  physics: {gravity: 900}"))
        return
    base = load_game(name)
    if folder.name == base.id or folder.is_relative_to(base.folder):
        raise FaultError.at(
            Place(folder), f"The new game needs a name and a place apart from `{base.id}`."
        )
    refuse_faults(inspect_levels(base, [1], try_shader=lambda _: None))
    definition = base.level()
    logo = _NO_LOGO if (definition.section(About) or About()).logo else ""
    _write(folder, base.id, logo, _examples(definition))
    if base.reference not in game_folders():  # A game reads only itself, so it gets a copy.
        for root in (root for root in base.roots if root.is_relative_to(base.folder)):
            shutil.copytree(root, folder / root.name, symlinks=True, dirs_exist_ok=True)


def _write(folder: Path, base: str, logo: str, examples: Iterable[str]) -> None:
    title = folder.name.replace("-", " ").replace("_", " ").title()
    facts = {
        "title": json.dumps(title, ensure_ascii=False),
        "base": json.dumps(base, ensure_ascii=False),
        "identity": f'"{secrets.token_hex(6)}"',
        "logo": logo,
        "schema": SCHEMA_FILE,
        "examples": "".join(f"\n# {line}".rstrip() for line in examples),
    }
    for name, template in (("game.yaml", "game.txt"), ("tests/start.yaml", "scenario.txt")):
        text = Template((bundled("data") / "new" / template).read_text("utf-8")).substitute(facts)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (folder / SCHEMA_FILE).write_text(json.dumps(build_schema()), "utf-8")


def _examples(definition: Definition) -> Iterator[str]:
    """Lines that restate a setting and a piece of the base, ready to be changed."""
    for name, settings in definition.checker.written.get("systems", {}).items():
        if plain := [f"{k}: {v}" for k, v in dict(settings).items() if isinstance(v, str)]:
            yield from ("systems:", f"  {name}: {{{', '.join(plain[:2])}}}")
            break
    pieces = [prefab for prefab in definition.prefabs.values() if prefab.get(Piece)]
    for piece in ([prefab for prefab in pieces if prefab.chain] or pieces)[:1]:
        keys = ("chains", piece.chain, "tiers") if piece.chain else ("prefabs",)
        yield from (f"{'  ' * depth}{key}:" for depth, key in enumerate(keys))
        yield f"{'  ' * len(keys)}{piece.name}: {{radius: {piece.radius:g}}}"
