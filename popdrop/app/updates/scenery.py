"""Named entities, placed scenery and the grid of a saved board, under a changed game."""

from collections import Counter

from components.grid import Grid
from components.pieces import Piece
from components.widgets import Dialogs
from engine.loading.definition import Definition
from engine.units import Point
from engine.world import World
from popdrop.app.save_format import GridShape, SavedBoard, Setting
from popdrop.app.updates.pieces import parts_of, settle_pieces
from popdrop.app.updates.piles import hollows_of, refill
from popdrop.app.updates.words import words_in_actions
from systems.grid.lattices import lattice
from systems.grid.upkeep import KeepGrid
from systems.ui.layout import open_dialogs

_GRID_SHAPE = {"grid.columns", "grid.rows", "grid.holes", "grid.scale"}


def setting_of(world: World) -> Setting:
    """What a save must note of a world's surroundings."""
    grids = [GridShape.model_validate(vars(grid)) for _, grid in world.query(Grid)[:1]]
    definition = world.definition
    return Setting(
        homes={**_homes(definition)},
        placed=_placed(definition),
        grid=next(iter(grids), None),
        hollows=hollows_of(world),
        parts=parts_of(world),
    )


def renew_setting(world: World, board: SavedBoard) -> None:
    """Makes a restored world's surroundings those of its definition."""
    old, grids = board.setting, [grid for _, grid in world.query(Grid)[:1]]
    if old.homes is not None:
        _renew_named(world, old.homes)
    if old.placed is not None:
        _renew_placed(world, old.placed, old.parts)
    world.shared(Dialogs).open = open_dialogs(world)  # One that is gone would take a `close`.
    settle_pieces(world, board)
    refill(world, old.hollows)
    if keeper := world.system(KeepGrid):
        if old.grid:
            grids = [grid.model_copy(update=vars(old.grid)) for _, grid in world.query(Grid)[:1]]
        shaped_in_play = bool(_GRID_SHAPE & words_in_actions(world.definition))
        is_new = any(owner.id >= board.next_id for owner in world.having(Grid))
        before = lattice(grids[0], None) if grids else None
        keeper.add_boards(world, board.next_id)
        keeper.refit(world, before, reshape=not shaped_in_play, is_new=is_new)


def _homes(definition: Definition) -> dict[str, Point]:
    return {name: definition.prefab(name).basics.at for name in definition.scenery}


def _placed(definition: Definition) -> list[tuple[str, Point]]:
    spots = (spot for placement in definition.header.place for spot in placement.spots())
    return [(name, at) for name, at in spots if not definition.prefab(name).get(Piece)]


def _renew_named(world: World, old: dict[str, Point | None]) -> None:
    homes = _homes(world.definition)
    for name in old.keys() - homes.keys():
        if old[name] and (entity := world.named(name)):
            world.remove(entity)
    for name, home in homes.items():
        entity, was = world.named(name), old.get(name)
        if name not in old and not entity:
            world.spawn(name)
        elif entity and was and was != home:
            entity.transform.at = entity.transform.at.moved(home.minus(was))
            entity.transform.snap()


def _renew_placed(world: World, old: list[tuple[str, Point]], parts: dict[str, list[str]]) -> None:
    """What play has moved or removed stays as play left it, and is not placed a second time."""
    pieces = {name for name, prefab in world.definition.prefabs.items() if prefab.get(Piece)}
    pieces |= {name for name, keywords in parts.items() if Piece.keyword in keywords}
    before, now = (
        Counter(spot for spot in spots if spot[0] not in pieces)
        for spots in (old, _placed(world.definition))
    )
    standing = {(e.prefab.name, e.transform.at): e for e in world.entities.values()}
    played: Counter[str] = Counter()
    for name, at in (before - now).elements():
        if entity := standing.get((name, at)):
            world.remove(entity)
        else:
            played[name] += 1
    for name, at in (now - before).elements():
        if played[name]:
            played[name] -= 1
        else:
            world.spawn(name, at)
