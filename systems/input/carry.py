"""Input: a piece, of one cell or many, is dragged to where it has room."""

import math
from collections.abc import Iterator

import numpy as np

from components.drag import Held, Picked, Refused
from components.gestures import Carry
from components.grid import Grid, Landed
from components.shapes import Footprint
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.inputs import Advice, Play, Pointer, Push
from engine.system import Phase
from engine.units import CANVAS_CENTRE, Point, Spot
from engine.world import World
from systems.graphs import flood
from systems.grid.board import Board, as_board, board_of, board_under, is_fixed, spot_of
from systems.grid.lattices import grids_of, middle
from systems.grid.moves import seat_of, turn
from systems.grid.moving import ticks_for, travel
from systems.input.gestures import TAP_WANDER, Gesture, about_cell, hop
from systems.turns.turns import queue

_TURN = "turn"
_SNAP = 0.95  # In cells: how near its place a piece must be let go.


class TakeCarries(Gesture[Carry], name="carry", phase=Phase.INPUT):
    """Raises `picked`, and then `landed` or `refused`."""

    control, sure = Carry, True
    reads = (Carry,)
    raises = (Picked, Landed, Refused)

    def point(self, world: World, owner: Entity, control: Carry, pointer: Pointer) -> None:
        """Picks a piece up, keeps it under the pointer, and lets it go."""
        board, control.over = as_board(world, owner), pointer.at
        if pointer.action == "press" and not self._send_chosen(world, board, control, pointer.at):
            _pick_up(world, board, control, pointer.at)
        if (piece := _held(world, control)) is None:
            return
        _hold(world, board, control, piece, pointer.at)
        if control.pressed_at and math.dist(control.pressed_at, pointer.at) > TAP_WANDER:
            control.pressed_at = None
        if pointer.action != "release":
            return
        if control.pressed_at and control.turns and piece.get(Footprint):
            self._queue_turn(world, owner, control, piece)
        elif control.pressed_at:
            control.chosen = piece.id
        elif control.target:
            queue(world, self._play(world, owner, piece, control.target))
        else:
            world.emit(Refused(piece=piece, at=pointer.at))

    def _send_chosen(self, world: World, board: Board, control: Carry, point: Point) -> bool:
        """Moves a piece that was tapped, so that it fills the cell that is pressed now."""
        piece, spot = world.entities.get(control.chosen or -1), board.spot_at(point)
        control.chosen = 0
        if not (piece and spot and spot_of(piece)) or board.pieces.get(spot) is piece:
            return False
        shape, aim = piece.get(Footprint), board.shape.centre(spot)
        goals = [g for g in _goals(world, board, control, piece) if spot in board.filled(shape, g)]
        if goal := min(goals, key=lambda g: math.dist(aim, board.home(piece, g)), default=None):
            queue(world, self._play(world, board.owner, piece, goal))
        return bool(goal)

    def second(self, world: World, owner: Entity, control: Carry) -> None:
        """Turns the piece that is carried, or the one under the pointer."""
        under = control.over and _piece_under(world, owner, control, control.over)
        if piece := _held(world, control) or under:
            self.let_go(world, control)
            self._queue_turn(world, owner, control, piece)

    def _queue_turn(self, world: World, owner: Entity, control: Carry, piece: Entity) -> None:
        if control.turns and piece.get(Footprint):
            queue(world, self._play(world, owner, piece)._replace(word=_TURN))

    def _play(self, world: World, owner: Entity, piece: Entity, *goal: Spot) -> Play:
        source = board_under(world, piece).key
        return Play(self.keyword, owner.id, (seat_of(piece), *goal), source=source)

    def let_go(self, world: World, control: Carry) -> None:
        """Sends the piece home. If it has a move in the queue, it turns off on the way."""
        if piece := _held(world, control):
            world.detach(piece, Held)
            travel(world, piece, seat_of(piece))
        control.pressed_at, control.held, control.target = None, 0, None

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """Among the pieces that can be picked up, and then among the places that one can go."""
        for owner, control in world.query(Carry):
            board = as_board(world, owner)
            if piece := _held(world, control):
                homes = (board.home(piece, spot) for spot in _goals(world, board, control, piece))
                stops = [owner.transform.at.moved(home).minus(control.grip) for home in homes]
                own = board_under(world, piece).cells.centre(seat_of(piece))
                return hop([*stops, own], cursor, push)
        pieces = (p for o, control in world.query(Carry) for p in _movable(world, o, control))
        stops = [board_under(world, piece).cells.centre(seat_of(piece)) for piece in pieces]
        return hop(stops, cursor, push) or (
            cursor or CANVAS_CENTRE if world.having(Carry) else None
        )

    def plays_on(self, world: World, owner: Entity, control: Carry) -> Iterator[Play]:
        """Each piece to each place that it can go, and a turn of each shape."""
        board = as_board(world, owner)
        for piece in _movable(world, owner, control):
            for spot in _goals(world, board, control, piece):
                yield self._play(world, owner, piece, spot)
            if control.turns and _is_worth_turning(world, board, piece):
                yield self._play(world, owner, piece)._replace(word=_TURN)

    def promise_of(self, world: World, play: Play) -> float:
        """Its `appeal`, and how snugly it lies."""
        owner, piece = world.entities[play.owner], _piece_of(world, play)
        if play.word or piece is None:
            return -1.0
        board, spot = as_board(world, owner), play.cells[1]
        spots = board.filled(piece.get(Footprint), spot)
        sides = [board.shape.step(s, way) for s in spots for way in board.shape.directions]
        rim = [side for side in sides if side not in spots]
        snug = sum(not board.has_room([side]) for side in rim) / len(rim)
        scope = about_cell(world, board, spot, it=piece)
        return (owner.get(Carry) or Carry()).appeal.number(scope) + snug

    def carry_out(self, world: World, owner: Entity, control: Carry, play: Play) -> None:
        """Moves or turns the piece, if it still may."""
        board, piece = as_board(world, owner), _piece_of(world, play)
        if piece is None or piece not in _movable(world, owner, control):
            return
        if play.word:
            turn(world, piece, 1)
            return
        origin, spot = play.cells
        if not _goals(world, board, control, piece, [spot]):
            world.emit(Refused(piece=piece, at=board.cells.centre(spot)))
            return
        for other in (taken := _in_the_way(board, piece, spot)):
            world.remove(other)
        travel(world, piece, spot, board.key, ticks=ticks_for(board, 1))
        at = owner.transform.at.moved(board.home(piece, spot))
        world.emit(Landed(piece=piece, at=at, origin=Point(*origin), taken=taken))

    def in_hand(self, world: World, play: Play) -> list[Entity]:
        """The one that was carried."""
        return list(filter(None, [_piece_of(world, play)]))

    def shown(self, world: World, play: Play) -> Advice:
        """From the piece to the cells that it would fill."""
        board, piece = as_board(world, world.entities[play.owner]), _piece_of(world, play)
        start = board_of(world, play.source).cells.centre(play.cells[0])
        if play.word or piece is None:
            return Advice((start,), (start,))
        spots = board.filled(piece.get(Footprint), play.cells[1])
        end = (
            middle(board.cells, spots) if play.source != board.key else board.cells.centre(spots[0])
        )
        return Advice((start, end), tuple(map(board.cells.centre, spots)))


def _held(world: World, control: Carry) -> Entity | None:
    piece = world.entities.get(control.held) if control.held else None
    return piece if piece and piece.get(Held) and spot_of(piece) else None


def _piece_of(world: World, play: Play) -> Entity | None:
    there = play.source in grids_of(world)
    return board_of(world, play.source).pieces.get(play.cells[0]) if there else None


def _sources(world: World, owner: Entity, control: Carry) -> list[Board]:
    owners = filter(None, map(world.named, control.sources)) if control.sources else [owner]
    return [as_board(world, source) for source in owners if source.get(Grid)]


def _movable(world: World, owner: Entity, control: Carry) -> list[Entity]:
    pieces = (piece for board in _sources(world, owner, control) for piece in board.standing())
    return [p for p in pieces if not is_fixed(world, p) and control.moves(Scope(world, it=p))]


def _piece_under(world: World, owner: Entity, control: Carry, point: Point) -> Entity | None:
    for board in _sources(world, owner, control):
        piece = board.pieces.get(spot) if (spot := board.spot_at(point)) else None
        if piece in _movable(world, owner, control):
            return piece
    return None


def _pick_up(world: World, board: Board, control: Carry, point: Point) -> None:
    piece = _piece_under(world, board.owner, control, point)
    if piece is None or piece.get(Held):
        return
    source = board_under(world, piece)
    control.grip = source.owner.transform.at.moved(source.home(piece, seat_of(piece))).minus(point)
    if source.key != board.key:  # It grows to this board's size around the part that is gripped.
        control.grip = Point(0, -control.lift).moved(control.grip, board.scale / source.scale)
    control.held = piece.id
    world.attach(piece, Held())
    world.emit(Picked(piece=piece))


def _hold(world: World, board: Board, control: Carry, piece: Entity, point: Point) -> None:
    """Shows a piece at the pointer, and finds the nearest place for it."""
    at, origin = point.moved(control.grip), board.owner.transform.at
    at_home = board_under(world, piece).key == board.key
    spots = [*_goals(world, board, control, piece), *([seat_of(piece)] * at_home)]
    homes = {spot: origin.moved(board.home(piece, spot)) for spot in spots}
    best = min(homes, key=lambda spot: math.dist(at, homes[spot]), default=None)
    reach = _SNAP * board.shape.spacing
    if best and at_home and control.slides != "no":  # It stays on its track.
        beside = [home for home in homes.values() if math.dist(home, homes[best]) < 1.1 * reach]
        at = Point(*np.clip(at, np.min(beside, axis=0), np.max(beside, axis=0)).tolist())
    lands = (
        best and math.dist(at, homes[best]) <= reach and not (at_home and best == seat_of(piece))
    )
    control.target = best if lands else None
    piece.transform.at, piece.transform.scale = at, board.scale


def _in_the_way(board: Board, piece: Entity, spot: Spot) -> list[Entity]:
    found = map(board.pieces.get, board.filled(piece.get(Footprint), spot))
    return list(dict.fromkeys(other for other in found if other and other is not piece))


def _goals(
    world: World, board: Board, control: Carry, piece: Entity, among: list[Spot] | None = None
) -> list[Spot]:
    """The other cells that a piece can have as its first."""
    shape, origin = piece.get(Footprint), seat_of(piece)
    at_home = board_under(world, piece).key == board.key
    spots = board.spots if among is None else among
    if at_home and control.slides != "no":
        reached = _track(board, piece, lengthwise=control.slides == "lengthwise")
        spots = [spot for spot in spots if spot in reached]
    found = []
    for spot in spots:
        taken = _in_the_way(board, piece, spot) if control.takes else []
        stays = (at_home and spot == origin) or any(is_fixed(world, other) for other in taken)
        if not stays and board.has_room(board.filled(shape, spot), [piece, *taken]):
            scope = about_cell(world, board, spot, it=piece, origin=Point(*origin), taken=taken)
            found += [spot] * bool(control.to(scope))
    return found


def _track(board: Board, piece: Entity, *, lengthwise: bool) -> set[Spot]:
    """The first cells that a piece can slide to."""
    cells, shape = board.shape, piece.get(Footprint)
    own = board.filled(shape, seat_of(piece))
    length = {way: sum(cells.step(spot, way) in own for spot in own) for way in cells.directions}
    ways = [way for way in length if not lengthwise or length[way] == max(length.values())]

    def onward(spot: Spot) -> Iterator[Spot]:
        steps = (cells.step(spot, way) for way in ways)
        return (first for first in steps if board.has_room(board.filled(shape, first), [piece]))

    return set(flood([seat_of(piece)], onward))


def _is_worth_turning(world: World, board: Board, piece: Entity) -> bool:
    """Whether a shape would have room if it were turned, so that a stuck board counts as stuck."""
    if (shape := piece.get(Footprint)) is None:
        return False
    others = (shape.model_copy(update={"turns": turns}) for turns in range(board.shape.turns))
    unlike = (o for o in others if board.filled(o, (0, 0)) != board.filled(shape, (0, 0)))
    return any(board.has_room(board.filled(o, s), [piece]) for o in unlike for s in board.spots)
