"""Warns of renames that lead nowhere, since saves would lose what they are meant to keep."""

from collections.abc import Collection, Iterator

from components.updates import Renamed
from engine.definition.tree import place_of
from engine.events import Declaration
from engine.faults import Fault, FaultError, hint
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.variables import Variable
from popdrop.app.updates.values import latest_names


def stray_renames(game: Game, checked: Collection[Definition]) -> Iterator[Fault]:
    """Those in some levels that end at a name which no level has."""
    if not (renaming := [level for level in checked if level.section(Renamed)]):
        return
    try:
        levels = [game.level(number) for number in game.level_numbers]
    except FaultError:  # The name may be in the level that is broken.
        return
    names: dict[str, Collection[str]] = {
        "prefabs": {name for level in levels for name in level.prefabs},
        "levels": game.level_names,
        "variables": {name for level in levels for name in level.all(Variable)},
        "events": {name for level in levels for name in level.all(Declaration)},
    }
    for level in renaming:
        for kind, renames in vars(level.section(Renamed)).items():
            for old, new in latest_names(renames, names[kind]).items():
                if new not in names[kind]:
                    message = f"`{old}` is renamed to `{new}`, which is not among the {kind}."
                    place = place_of(level.checker.written["renamed"][kind][old])
                    yield Fault(message + hint(new, sorted(names[kind])), place, warning=True)
