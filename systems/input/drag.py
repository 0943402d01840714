"""Input: pick a piece up, carry it, and put it in a cell or a slot. Tap what is on the grid."""

import math
from collections.abc import Iterator
from functools import partial

from components.busy import busy
from components.camera import Camera
from components.drag import Combined, Drag, Hand, Held, Picked, Refused, Tapped
from components.grid import Landed
from components.models import Figure
from components.props import Prop
from components.supply import Supply
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.inputs import Offer, Pointer, Push
from engine.system import Phase, System
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import board_of, seat, spot_of
from systems.input.drag_offers import (
    BODY_HEIGHT,
    body_of,
    deliver,
    drag_offers,
    group_at,
    slot_at,
    topmost,
)
from systems.input.gestures import TAP_WANDER, tap_on
from systems.lens import lens_of
from systems.pieces.supply import take
from systems.previews import undoable

_REACH = 0.9  # In cells: under 1, so that the middle of a shut cell reaches no neighbour.
_KEY_STEP = 24  # How far a key moves a carried prop.


class DragPieces(System, name="drag", phase=Phase.INPUT):
    """Runs each `drag` and `hand`. Raises `picked`, `landed`, `combined`, `refused` and `tapped`.

    A piece that is put back in its own cell has landed too.
    """

    reads = (Drag, Hand)
    raises = (Picked, Landed, Combined, Refused, Tapped)
    needs = ("grid",)

    def update(self, world: World) -> None:
        """Follows the pointer."""
        for _, drag in world.query(Drag):
            for pointer in world.inputs:
                if isinstance(pointer, Pointer):
                    if pointer.action == "press":  # It must see the effect of an earlier move.
                        world.dispatch()
                    _follow(world, drag, pointer)

    def resume(self, world: World) -> None:
        """Puts back what was being carried."""
        for _, drag in world.query(Drag):
            drag.pressed_at = None
        for piece, _ in carried_pieces(world) if world.having(Drag) else ():
            _let_go(world, piece)
            if spot := spot_of(piece):
                piece.transform.at = board_of(world).cells.centre(spot)
                piece.transform.snap()

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """From cell to cell along the grid's own columns and rows, and from its edge to props."""
        if not world.query(Drag) or not (board := board_of(world)).spots:
            return None
        if cursor and len(world.having(Held)) > len(carried_pieces(world)):
            return cursor.moved(push.direction, _KEY_STEP * push.hop)
        cells = board.cells
        props = [] if world.having(Held) else [*map(body_of, world.having(Prop))]
        if cursor and cursor in props:
            stops = [*props, *map(cells.centre, board.spots)]
            return _ahead(cursor, push.direction, stops) if push.hop else cursor
        point = cursor or cells.centre(board.spots[len(board.spots) // 2])
        column, row = spot = min(
            board.spots if cursor else board.open or board.spots, key=partial(cells.gap, point)
        )
        across, down = push.direction
        ahead = [
            (c, r)
            for c, r in board.spots
            if (r == row and (c - column) * across > 0) or (not across and (r - row) * down > 0)
        ]
        if not (push.hop and cursor):
            return cells.centre(spot)
        if not ahead:
            return _ahead(cells.centre(spot), push.direction, props)
        return cells.centre(min(ahead, key=lambda s: (abs(s[1] - row), abs(s[0] - column))))

    def offers(self, world: World) -> Iterator[Offer]:
        """Taps, moves that bring alike pieces together, and trips to slots."""
        for _, drag in world.query(Drag):
            if drag.enabled(Scope(world)) and not busy(world, "waiting"):
                yield from drag_offers(world, drag)


def carried_pieces(world: World) -> list[tuple[Entity, Held]]:
    """What the pointer holds, unless that is a prop."""
    return [row for row in world.query(Held) if not row[0].get(Prop)]


def partner_of(world: World, drag: Drag, piece: Entity, point: Point) -> Entity | None:
    """What a piece would combine with if it were let go over a point. A group comes first."""
    board, home = board_of(world), spot_of(piece)
    if not drag.combines or (spot := _nearest(world, board.spots, point)) is None:
        return None
    other = topmost(board, spot)
    groups = spot not in board.blockers and group_at(world, piece.prefab, spot, home)
    if other in (None, piece) or groups:
        return None
    return other if drag.combines(Scope(world, a=piece, b=other)) else None


def target_of(world: World, drag: Drag, piece: Entity, point: Point) -> Spot | None:
    """The cell that a piece would go to if it were let go over a point."""
    board, home = board_of(world), spot_of(piece)
    spots = board.open if drag.displaces and home else [*board.free, *filter(None, [home])]
    return _nearest(world, spots, point)


def sent_by_tap(world: World, point: Point) -> tuple[Entity, str, Spot] | None:
    """The hand that a tap on a point would play from, what it holds, and the free cell."""
    for owner, _, supply in world.query(Hand, Supply)[:1]:
        if supply.current and (spot := _struck(world, point)) is not None:
            board = board_of(world)
            if spot not in board.blockers and spot not in board.pieces:
                return owner, supply.current, spot
    return None


def _ahead(start: Point, direction: Point, stops: list[Point]) -> Point:
    """The nearest stop that lies in a direction, or else the start."""
    offsets = ((stop, stop.minus(start)) for stop in stops)
    ahead = (stop for stop, (x, y) in offsets if x * direction.x + y * direction.y > 1)
    return min(ahead, key=partial(math.dist, start), default=start)


def _nearest(world: World, spots: list[Spot], point: Point) -> Spot | None:
    cells = board_of(world).cells
    gap, spot = min(((cells.gap(point, spot), spot) for spot in spots), default=(math.inf, None))
    return spot if gap <= _REACH else None


def _follow(world: World, drag: Drag, pointer: Pointer) -> None:
    point = lens_of(world).to_world(pointer.at)
    if pointer.action not in ("drag", "release") or not drag.enabled(Scope(world)):
        drag.pressed_at = None
        for piece, _ in carried_pieces(world):
            _let_go(world, piece)
        if pointer.action == "press" and drag.enabled(Scope(world)):
            drag.pressed_at = pointer.at
            _pick_up(world, drag, point)
    elif drag.pressed_at and math.dist(drag.pressed_at, pointer.at) > TAP_WANDER:
        drag.pressed_at = None
    carried = carried_pieces(world)
    for piece, held in carried:
        held.over, piece.transform.at = point, point.moved((0, -drag.lift))
    if pointer.action == "release":
        is_tap, drag.pressed_at = drag.pressed_at is not None, None
        with undoable(world):
            for piece, _ in carried:
                _put_down(world, drag, piece, pointer.at, tapped=is_tap)
            if is_tap and not carried:
                _tap(world, point)


def _struck(world: World, point: Point) -> Spot | None:
    """The cell of the first piece that a ray through a point passes, or else where it lands."""
    board = board_of(world)
    cells, hits = board.cells, []
    # Seen from straight above, nothing stands in front of another cell.
    for spot, piece in board.pieces.items() if board.owner.get(Camera) else ():
        radius = piece.prefab.radius * board.grid.scale
        middle = cells.centre(spot).moved((0, -radius * BODY_HEIGHT * bool(piece.get(Figure))))
        if spot not in board.blockers and (miss := math.dist(middle, point)) < radius:
            hits.append((miss, spot))
    return min(hits)[1] if hits else _nearest(world, board.spots, point)


def _pick_up(world: World, drag: Drag, point: Point) -> None:
    board, piece = board_of(world), None
    for owner, hand, supply in world.query(Hand, Supply):
        if supply.current and math.dist(owner.transform.at, point) <= hand.reach:
            piece = world.spawn(supply.current, owner.transform.at)
            break
    else:
        spot = _struck(world, point)
        if spot in board.pieces and spot not in board.blockers:
            piece = board.pieces[spot] if drag.moves(Scope(world, it=board.pieces[spot])) else None
    if piece:
        world.attach(piece, Held())
        world.emit(Picked(piece=piece))


def _let_go(world: World, piece: Entity) -> None:
    """A piece returns to its cell by itself. One from a hand was only lent."""
    world.detach(piece, Held)
    if spot_of(piece) is None:
        world.remove(piece)


def _put_down(world: World, drag: Drag, piece: Entity, at: Point, *, tapped: bool) -> None:
    point, home = lens_of(world).to_world(at), spot_of(piece)
    slot = None if tapped else slot_at(world, at)
    partner = None if slot or tapped else partner_of(world, drag, piece, point)
    if partner and (cell := spot_of(partner)):
        _let_go(world, piece)
        if home is None:
            _use_up(world)
        world.emit(
            Combined(piece=piece, target=partner, cell=Point(*cell), at=partner.transform.at)
        )
        return
    spot = None if slot else home if tapped else target_of(world, drag, piece, point)
    if spot is None:
        _let_go(world, piece)
        if not (tapped or (slot and deliver(slot, piece))):
            world.emit(Refused(piece=piece, at=point))
        elif slot and home is None:
            _use_up(world)
        return
    world.detach(piece, Held)
    if tapped:
        world.emit(tap_on(board_of(world), spot))
    _land(world, piece, spot)


def _land(world: World, piece: Entity, spot: Spot) -> None:
    board, home = board_of(world), spot_of(piece)
    cells, other = board.cells, board.pieces.get(spot)
    if home is None:
        _use_up(world)
    elif other and other is not piece:
        seat(world, other, min(board.free, key=partial(cells.steps, spot), default=home))
    seat(world, piece, spot)
    world.emit(Landed(piece=piece, at=cells.centre(spot)))


def _use_up(world: World) -> None:
    for _, _, supply in world.query(Hand, Supply)[:1]:
        take(world, supply)


def _tap(world: World, point: Point) -> None:
    board = board_of(world)
    if sent := sent_by_tap(world, point):
        owner, prefab, free = sent
        _land(world, world.spawn(prefab, owner.transform.at), free)
    elif (spot := _struck(world, point)) and (spot in board.blockers or spot in board.pieces):
        world.emit(tap_on(board, spot))
