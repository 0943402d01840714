"""Warns of renames that lead nowhere, since saves would lose what they are meant to keep."""

from collections import defaultdict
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
    names: dict[str, set[str]] = defaultdict(set, levels=set(game.level_names))
    wanted = {
        kind
        for level in renaming
        for kind, renames in vars(level.section(Renamed)).items()
        if renames
    }
    try:
        for level in map(game.level, game.level_numbers) if wanted - {"levels"} else ():
            names["prefabs"].update(level.prefabs)
            names["variables"].update(level.all(Variable))
            names["events"].update(level.all(Declaration))
    except FaultError:  # The name may be in the level that is broken.
        return
    for level in renaming:
        for kind, renames in vars(level.section(Renamed)).items():
            for old, new in latest_names(renames, names[kind]).items():
                if new not in names[kind]:
                    message = f"`{old}` is renamed to `{new}`, which is not among the {kind}."
                    place = place_of(level.checker.written["renamed"][kind][old])
                    yield Fault(message + hint(new, sorted(names[kind])), place, warning=True)
