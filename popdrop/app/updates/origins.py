"""Notes, as a world is saved, what a later version of its game will need to know."""

from collections.abc import Collection, Mapping
from typing import Any

from engine.snapshot import take_snapshot
from engine.variables import Variable
from engine.world import World
from popdrop.app.save_format import Origin, Save, SavedBoard, packed, unpacked
from popdrop.app.updates.rows import copied_rows
from popdrop.app.updates.scenery import setting_of
from popdrop.app.updates.words import names_in, words_in


def played_in(values: Mapping[str, Any], origin: Origin) -> set[str]:
    """The saved variables that play is known to have changed."""
    return values.keys() - origin.unchanged if origin.fingerprint else set()


def origin_of(world: World, fingerprint: str, earlier_names: Collection[str]) -> Origin:
    """That of a world's variables and waiting events. Other levels may have known more names."""
    variables = world.variables
    unchanged = [
        name
        for name, variable in world.definition.all(Variable).items()
        if name not in variables.played and variables.values[name] == variable.start
    ]
    values = [value for name, value in variables.values.items() if name not in unchanged]
    values += (list(waiting.values.values()) for waiting in world.postponed)
    words = set(words_in(values))
    names = words & {*names_in(world.definition), *earlier_names} if words else words
    rows = copied_rows(world.definition, values)
    return Origin(fingerprint=fingerprint, unchanged=unchanged, names=sorted(names), rows=rows)


def saved_board(world: World, origin: Origin) -> SavedBoard:
    """A level in progress, as a save holds it."""
    snapshot = vars(take_snapshot(world))
    return SavedBoard.model_construct(**snapshot, origin=origin, setting=setting_of(world))


def without_variables(board: SavedBoard, names: Collection[str]) -> SavedBoard:
    """A board without its copies of some variables that the save holds anyway."""
    variables = {name: value for name, value in board.variables.items() if name not in names}
    origin = board.origin
    if origin.fingerprint:  # Format 1's names are those of the board's prefabs.
        words = set(words_in([*variables.values(), *(e.values for e in board.postponed)]))
        origin = origin.model_copy(update={"names": [n for n in origin.names if n in words]})
    return board.model_copy(update={"variables": variables, "origin": origin})


def with_names(save: Save, names: Collection[str]) -> Save:
    """A save as if another version had written it, in which some more words were names."""

    def noted(origin: Origin) -> dict[str, Any]:
        changes = {"fingerprint": origin.fingerprint and "other", "names": [*origin.names, *names]}
        return {"origin": origin.model_copy(update=changes)}

    boards = {name: unpacked(text) for name, text in save.parked.items()}
    parked = {name: packed(b.model_copy(update=noted(b.origin))) for name, b in boards.items()}
    board = save.board and save.board.model_copy(update=noted(save.board.origin))
    return save.model_copy(update=noted(save.origin) | {"board": board, "parked": parked})
