"""Adding, copying, renaming, moving and deleting levels, be they the game's own or inherited."""

import re
from contextlib import suppress
from functools import partial
from itertools import count, pairwise

from components.grid import EMPTY
from engine.faults import FaultError
from engine.loading.overlays import LevelGroup
from popdrop.editor import splices
from popdrop.editor.layout import FIRST, Layout
from popdrop.editor.project import TOO_INTRICATE, Change
from popdrop.editor.wording import Lines, as_written

_LEVELS, _ORDER = "levels", ("order",)


def copy(change: Change, name: str = "") -> None:
    """Makes a level like the present one, and goes to it.

    It follows the present one if that is the game's own. In a mod it comes before all that is
    inherited, where a friend will find it.
    """
    names, source = change.game.level_names, change.level
    name = name or _free_name(names, re.sub(r"_\d+$", "", source) or "level")
    written = as_written(change.game.levels[source]) if source else Lines()
    file = change.file_for(change.way or (_LEVELS,))
    change.texts[file] = splices.put(change.texts[file], (_LEVELS, name), written)
    own = [other for other in names if other not in change.inherited]
    after = source if source in own else "".join(own[-1:])
    index, change.level = names.index(after) + 1 if after else 0, name
    _arrange(change, [*names[:index], name, *names[index:]])


def add(change: Change) -> None:
    """Makes an empty level, with the size and the settings of the present one."""
    layout = Layout.of(change.definition)
    copy(change, _free_name(change.game.level_names, "my_level"))
    for board, picture in layout.maps.items():
        rows = tuple(tuple(EMPTY for _ in row) for row in picture.rows)
        keys = (*change.way, *(("map",) if board == FIRST else ("maps", board)))
        change.put(keys, picture._replace(rows=rows))
    if layout.place:
        change.put((*change.way, "place"), [])


def move(change: Change, number: int) -> None:
    """Gives the present level another number. Worlds keep their lengths."""
    before = change.game.level_names
    starts = {name: before.index(w.first) for name, w in change.definition.all(LevelGroup).items()}
    names = [name for name in before if name != change.level]
    names.insert(max(0, number - 1), change.level)
    _arrange(change, names)
    for world, index in starts.items():
        if names[index] != before[index]:
            change.put(("worlds", world, "from"), names[index])


def rename(change: Change, wanted: str) -> None:
    """Renames the present level. Saves follow it."""
    old, names = change.level, change.game.level_names
    if not (name := re.sub(r"\W+", "_", wanted.strip().lower()).strip("_")) or name.isdigit():
        raise FaultError.at(None, "A level's name needs a letter.")
    if name == old:
        return
    if name in names or name in ("extends", "without", "after", "before"):
        raise FaultError.at(None, f"The name `{name}` is taken.")
    worlds, level = _worlds_from(change), as_written(change.game.levels[old])
    if old in change.inherited:
        change.put((_LEVELS, name), level)
        change.everywhere(change.way)
        change.add_name((_LEVELS, "without"), old)
    else:
        change.everywhere(change.way, partial(splices.rename, name=name))
    for world in worlds:
        change.put(("worlds", world, "from"), name)
    _mention(change, names, old, name)
    change.everywhere(("renamed", _LEVELS, name))
    change.put(("renamed", _LEVELS, old), name)
    change.level = name
    _arrange(change, [name if other == old else other for other in names])


def delete(change: Change) -> None:
    """Takes the present level away, and goes to its neighbour."""
    old, names, worlds = change.level, change.game.level_names, _worlds_from(change)
    if len(names) < 2:
        raise FaultError.at(None, "The only level cannot be deleted.")
    index, inherited = names.index(old), old in change.inherited
    starts = [world.first for world in change.definition.all(LevelGroup).values()]
    heir = "".join(name for name in names[index + 1 : index + 2] if name not in starts)
    for world in worlds:
        if not heir:
            raise FaultError.at(None, f"This is the only level of the world `{world}`.")
        change.put(("worlds", world, "from"), heir)
    change.everywhere(change.way)
    if inherited:
        change.add_name((_LEVELS, "without"), old)
    for former, present in (change.written(("renamed", _LEVELS)) or {}).items():
        if present == old:
            change.everywhere(("renamed", _LEVELS, former))
    names.remove(old)
    if change.written(_ORDER):
        change.put(_ORDER, [name for name in _listed(change) if name != old])
    change.level = names[min(index, len(names) - 1)]
    _arrange(change, names)


def _arrange(change: Change, wanted: list[str]) -> None:
    """Moves lines about where that will do, and otherwise lists the first levels in `order`."""
    if change.game.level_names == wanted:
        return
    before = dict(change.texts)
    with suppress(FaultError):  # An alias may have come before its anchor.
        if not change.written(_ORDER) and _sorted_in_place(change, wanted):
            return
    change.texts = before
    change.put(_ORDER, [])
    natural = change.game.level_names
    fits = (n for n in count() if wanted[n:] == [x for x in natural if x not in wanted[:n]])
    change.texts = before
    change.put(_ORDER, wanted[: next(fits)])
    if change.game.level_names != wanted:
        raise FaultError.at(None, TOO_INTRICATE)


def _sorted_in_place(change: Change, wanted: list[str]) -> bool:
    names = change.game.level_names
    while pairs := [(a, b) for a, b in pairwise(names) if wanted.index(a) > wanted.index(b)]:
        first, second = pairs[0]
        files = [change.files_with((_LEVELS, name)) for name in pairs[0]]
        if files[0] != files[1] or len(files[0]) != 1:
            return False
        [file], index = files[0], names.index(first)
        change.texts[file] = splices.exchange(change.texts[file], (_LEVELS,), first, second)
        names[index : index + 2] = second, first
    return change.game.level_names == wanted


def _mention(change: Change, levels: list[str], old: str, new: str) -> None:
    """Follows a new name in all that speaks of the old."""
    words = [(_LEVELS, name, word) for name in levels for word in ("extends", "after", "before")]
    for keys in (*words, _ORDER):
        said = change.written(keys)
        if said == old or (isinstance(said, list) and old in said):
            change.put(keys, new if said == old else [new if n == old else n for n in said])


def _listed(change: Change) -> list[str]:
    return [names] if isinstance(names := change.written(_ORDER), str) else list(names)


def _worlds_from(change: Change) -> list[str]:
    worlds = change.definition.all(LevelGroup)
    return [name for name, world in worlds.items() if world.first == change.level]


def _free_name(names: list[str], stem: str) -> str:
    return next(name for n in count(1) if (name := stem + f"_{n}" * (n > 1)) not in names)
