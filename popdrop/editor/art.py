"""Makes a picture a prefab's art."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from components.looks import Picture, Sphere
from components.models import Figure
from components.tiles import Tile
from engine.definition.spec import files_in
from engine.faults import FaultError, Place
from engine.gl.raster import rasterise
from engine.loading.definition import Definition
from engine.prefab import Component, Prefab
from engine.storage.files import write_atomically
from engine.storage.kinds import PICTURES
from popdrop.editor.project import TOO_INTRICATE, Change

# Where each look takes a picture, and what would lie over that or clash with it
_FIELDS: dict[type[Component], tuple[str, tuple[str, ...]]] = {
    Figure: ("picture", ("model",)),
    Tile: ("art", ("poses",)),
    Sphere: ("photo", ("art", "face", "moods")),
    Picture: ("file", ()),
}


def copy_picture(source: Path, folder: Path) -> Path:
    """Puts a picture into a game's `art`, under a name that no other has there."""
    if source.suffix.lower() not in PICTURES:
        raise FaultError.at(Place(source), "This is not a picture.")
    rasterise(source, 16)
    stem, content = re.sub(r"[^a-z0-9]+", "_", source.stem.lower()).strip("_"), source.read_bytes()
    names = (f"{stem or 'picture'}{f'_{n}' * (n > 1)}{source.suffix.lower()}" for n in count(1))
    files = (folder / "art" / name for name in names)
    target = next(file for file in files if not file.exists() or file.read_bytes() == content)
    write_atomically(target, content)
    return target


def set_art(change: Change, name: str, picture: Path) -> None:
    """Has a prefab show a picture of the game's `art`, in every level."""
    before = change.definition
    prefab = before.prefab(name)
    kind = next((kind for kind in _FIELDS if prefab.get(kind)), Picture)
    way, (field, rivals) = (*_way_to(prefab), kind.keyword), _FIELDS[kind]
    if isinstance(short := change.written(way), str) and short:
        change.put(way, {kind.shorthand: short})
    for rival in rivals:
        change.everywhere((*way, rival))
    look = change.definition.prefab(name).get(kind)
    for rival in (rival for rival in rivals if getattr(look, rival, None)):
        change.add_name((*way, "without"), rival)
    if look is None:
        change.put((*way, "width"), 2 * prefab.radius or 60)
    change.put((*way, field), picture.name)
    for heir in _heirs_with_own_art(before, prefab) if kind is Sphere else ():
        if field not in str(change.written(keys := (*_way_to(heir), kind.keyword, "without"))):
            change.add_name(keys, field)
    if picture.resolve() not in files_in(change.definition.prefab(name).get(kind)):
        raise FaultError.at(None, TOO_INTRICATE)


def _heirs_with_own_art(definition: Definition, prefab: Prefab) -> Iterator[Prefab]:
    """They must not inherit a `photo`."""
    for name, parents in definition.parents.items():
        if prefab.name in parents and (heir := definition.prefabs.get(name)):
            own, inherited = (
                sphere and sphere.art for sphere in (heir.get(Sphere), prefab.get(Sphere))
            )
            yield from [heir] if own and own != inherited else _heirs_with_own_art(definition, heir)


def _way_to(prefab: Prefab) -> tuple[str, ...]:
    return (
        ("chains", prefab.chain, "tiers", prefab.name) if prefab.chain else ("prefabs", prefab.name)
    )
