"""What can be put into a level, as its definition tells."""

from collections.abc import Iterator
from string import ascii_letters
from typing import Literal, NamedTuple

from components.bodies import Body
from components.grid import HOLE, Blocker, Cover, Floor, Letter
from components.pieces import Piece
from components.prefab_look import LOOKS
from components.shapes import Footprint
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.prefab import Prefab
from popdrop.editor.layout import Layout
from systems.grid.board import stands

Layer = Literal["piece", "floor", "cover", "cell"]
"""`cell` takes a whole cell for itself."""


class Brush(NamedTuple):
    """A letter of a map, or else a prefab that is placed freely."""

    title: str
    prefabs: tuple[str, ...]
    letter: str = ""
    meaning: Letter | None = None
    """The letter's, which the legend may not have yet."""


def layer_of(letter: str, meaning: Letter | None, definition: Definition) -> Layer:
    """Where in a cell a letter goes."""
    if meaning is None or len(letter) > 1:
        return "cell"
    prefabs = list(map(definition.prefab, meaning.prefabs))
    if any(map(stands, prefabs)):
        return "piece"
    return "floor" if prefabs and all(prefab.get(Floor) for prefab in prefabs) else "cover"


def brushes_for(game: Game, definition: Definition, layout: Layout) -> list[Brush]:
    """What the game's levels use comes first."""
    placed = [
        str(name)
        for level in game.levels.values()
        for placement in level.get("place", ())
        for name in _names(placement)
    ]
    placed += (name for placement in layout.place for name in placement.prefab)
    things = [prefab for prefab in definition.prefabs.values() if _is_a_thing(prefab, definition)]
    things.sort(
        key=lambda prefab: prefab.name in definition.extended
    )  # Those may be mere patterns.
    if not layout.maps:
        placed += (prefab.name for prefab in things if prefab.get(Piece) or prefab.get(Body))
    if not (layout.maps or placed):
        placed += (prefab.name for prefab in things)
    known = (name for name in dict.fromkeys(placed) if name in definition.prefabs)
    free = [Brush(definition.prefab(name).title, (name,)) for name in known]
    return [*_letters(definition, layout, things), *free] if layout.maps else free


def _letters(definition: Definition, layout: Layout, things: list[Prefab]) -> Iterator[Brush]:
    legend = dict(layout.letters)
    lettered = {name for letter in legend.values() for name in letter.prefabs}
    for prefab in things:
        in_cells = prefab.components.keys() & {Piece, Floor, Cover, Blocker}
        if in_cells and prefab.name not in lettered | definition.extended:
            spare = (*prefab.name.upper(), *prefab.name, *ascii_letters)
            free = (letter for letter in spare if letter.isalpha() and letter not in legend)
            legend[next(free, prefab.name)] = Letter.model_construct(prefabs=(prefab.name,))
    for letter, meaning in legend.items():
        titles = [definition.prefab(name).title for name in meaning.prefabs]
        facts = [f"{key} {value}" for key, value in meaning.data.items()]
        yield Brush(", ".join(titles + facts) or letter, meaning.prefabs, letter, meaning)
    yield Brush("No cell", (), HOLE)


def _is_a_thing(prefab: Prefab, definition: Definition) -> bool:
    seen = not prefab.components.keys().isdisjoint((*LOOKS, Footprint))
    return seen and prefab.name not in definition.scenery


def _names(placement: object) -> list[str]:
    written = placement.get("prefab", []) if isinstance(placement, dict) else []
    return [written] if isinstance(written, str) else list(written)
