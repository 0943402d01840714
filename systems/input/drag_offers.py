"""What dragging a piece would bring about, for the lights on the board and for bots."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product

from components.drag import Drag, Hand
from components.supply import Supply
from components.widgets import Slot
from engine.actions import perform
from engine.entity import Entity
from engine.expression.fields import Formula
from engine.expression.scope import Scope
from engine.inputs import Move, Offer, Pointer, tap
from engine.prefab import Prefab
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import Board, board_of, spot_of
from systems.grid.selectors import frontier
from systems.input.gestures import TAP_WANDER
from systems.lens import lens_of
from systems.previews import groups_at, is_enough, kinds_in
from systems.ui.layout import Placed, reachable

_MOST_TRIPS, _PIECES_A_GOAL = 600, 2
BODY_HEIGHT = 0.6
"""In radii: where the middle of a figure is, above its foot."""


def body_of(entity: Entity) -> Point:
    """The middle of something that stands."""
    return entity.transform.at.moved((0, -entity.prefab.radius * BODY_HEIGHT))


def topmost(board: Board, spot: Spot) -> Entity | None:
    """A cell's last blocker, or else its piece."""
    return board.blockers[spot][-1] if spot in board.blockers else board.pieces.get(spot)


def slots_in(world: World) -> list[Placed]:
    """The `slot` widgets that can be reached."""
    return [placed for placed in reachable(world) if isinstance(placed.widget, Slot)]


def slot_at(world: World, point: Point) -> Placed | None:
    """The one at a point of the canvas."""
    return next((slot for slot in slots_in(world) if slot.rect.holds(point)), None)


def deliver(placed: Placed, piece: Entity) -> bool:
    """Gives a piece to a slot, and says whether that has taken it."""
    slot, scope = placed.widget, placed.scope.extended(it=piece)
    if accepted := isinstance(slot, Slot) and bool(slot.accepts(scope)):
        perform(slot.do, scope)
    return accepted


def group_at(world: World, prefab: Prefab, spot: Spot, home: Spot | None) -> list[Spot]:
    """The cells of the group that a piece would complete by moving to a cell, if any."""
    group = _joined(world, prefab, spot, home)
    return group if is_enough(world, prefab, len(group)) else []


def _joined(world: World, prefab: Prefab, spot: Spot, home: Spot | None) -> list[Spot]:
    return max(groups_at(world, prefab, spot, home), key=len, default=[spot])


def drag_offers(world: World, drag: Drag) -> Iterator[Offer]:
    """A hand's piece to each free cell, a tap on each thing, and the trips that could pay."""
    board, lens, kinds = board_of(world), lens_of(world), kinds_in(world)
    cells = board.cells
    seen = {spot: lens.to_canvas(cells.centre(spot)) for spot in board.spots}
    for _, _, supply in world.query(Hand, Supply)[:1]:
        for spot in board.free if supply.current else ():
            dealt = world.definition.prefab(supply.current)
            yield Offer(tap(seen[spot]), partial(_promise, world, dealt, spot, None))
    alike: dict[str, list[Spot]] = defaultdict(list)
    slots = slots_in(world)
    for spot in board.spots:
        piece = board.pieces.get(spot)
        scope = Scope(world, it=topmost(board, spot))
        movable = piece and spot not in board.blockers and drag.moves(scope)
        if movable or spot in board.blockers:
            yield Offer(tap(seen[spot]), partial(drag.appeal.number, scope))
        if piece and movable:
            alike[kinds.get(piece.id, "")].append(spot)
            for placed in slots:
                if isinstance(slot := placed.widget, Slot) and slot.accepts(scope):
                    trip = _carry(seen[spot], placed.rect.centre)
                    yield Offer(trip, partial(slot.appeal.number, scope))
    if drag.combines:
        homes = [spot for spots in alike.values() for spot in spots]
        yield from _combinations(world, drag.combines, homes, seen)
    targets = set(board.open if drag.displaces else board.free)
    for homes in alike.values():
        prefab = (first := board.pieces[homes[0]]).prefab
        if not is_enough(world, prefab, len(homes)) or drag.hoards(Scope(world, it=first)):
            continue
        beside = {near for home in homes for near in cells.around(home)} & targets
        beside.difference_update(homes)
        for home, spot in _trips(homes, sorted(beside)):
            yield Offer(
                _carry(seen[home], seen[spot]), partial(_promise, world, prefab, spot, home)
            )


def _trips(homes: list[Spot], goals: list[Spot]) -> Iterator[tuple[Spot, Spot]]:
    """Each piece to its own cell and to each goal. Where those are many, they share the goals out.

    Which piece comes matters little, and so the trips grow with the board, not with its square.
    """
    share = math.ceil(len(homes) / _PIECES_A_GOAL) if len(homes) * len(goals) > _MOST_TRIPS else 1
    for index, home in enumerate(homes):
        yield from ((home, spot) for spot in (home, *goals[index % share :: share]))


def _combinations(
    world: World, combines: Formula, homes: list[Spot], seen: dict[Spot, Point]
) -> Iterator[Offer]:
    """One for each pair of prefabs, so that a large board costs no more than a small one."""
    board, edge = board_of(world), frontier(world)
    carried = {board.pieces[home].prefab: home for home in homes}
    targets = {e.prefab: e for e in (*map(board.pieces.__getitem__, reversed(homes)), *edge)}
    for home, other in product(carried.values(), targets.values()):
        piece, spot = board.pieces[home], spot_of(other)
        if other is not piece and spot and (worth := combines(Scope(world, a=piece, b=other))):
            appeal = worth if isinstance(worth, int | float) else 1
            yield Offer(_carry(seen[home], seen[spot]), partial(float, appeal))


def _carry(start: Point, end: Point) -> Move:
    away = start.moved((0, 2 * TAP_WANDER))
    return Pointer("press", start), Pointer("drag", away), Pointer("release", end)


def _promise(world: World, prefab: Prefab, spot: Spot, home: Spot | None) -> float:
    """Over 10 for completing a group, about 2 for making one larger, and otherwise nothing."""
    size = len(_joined(world, prefab, spot, home))
    tidy = 0.5 * (spot not in board_of(world).pieces)
    if is_enough(world, prefab, size):
        return 10 + size + tidy
    return size + tidy if size > (len(_joined(world, prefab, home, None)) if home else 1) else 0
