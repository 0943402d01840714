"""Motion: pieces slide or fall in a direction, and new ones come in behind."""

from collections.abc import Callable, Iterator

from components.grid import Cover
from components.merge import Merged
from components.moves import Fell, Gravity
from components.pieces import Piece
from engine.entity import Entity
from engine.expression.fields import Formula
from engine.expression.scope import Scope
from engine.prefab import Prefab
from engine.store import derived
from engine.system import Phase, System
from engine.units import Spot
from engine.world import World
from systems.grid.board import BOARD, Board, as_board, fill, is_fixed
from systems.grid.directions import as_direction
from systems.grid.drifting import Drift, Drifter
from systems.grid.moves import announce
from systems.grid.moving import appear, come_in, ticks_for, travel
from systems.pieces.supply import drawn_from
from systems.previews import Settles

_FALL_PACE = 1.5  # A fall starts from rest, so its first cell takes longer than a move's.

Merging = Callable[[Entity, Entity], Prefab | None]
"""What a piece and the one that it runs into give together, if anything."""


class LetFall(System, Settles, name="gravity", phase=Phase.CLEANUP):
    """Makes pieces fall on each board with `gravity`, once nothing pops, and raises `fell`."""

    reads = (Gravity,)
    raises = (Fell,)
    needs = ("turns",)
    precedence = 1

    def has_work(self, world: World) -> bool:
        """Whether anything would fall or come in."""
        return any(_plan(world, *pull) for pull, _ in _pulls(world))

    def work(self, world: World) -> None:
        """Lets it."""
        for pull, gravity in _pulls(world):
            board = as_board(world, pull[0])
            fall(world, board, _plan(world, *pull), gravity.refill, Scope(world))


def _pulls(world: World) -> Iterator[tuple[tuple[Entity, str], Gravity]]:
    for owner, gravity in world.query(Gravity):
        yield (owner, gravity.toward.converted(Scope(world), as_direction)), gravity


@derived(*BOARD, Piece, Cover, Gravity)
def _plan(world: World, owner: Entity, direction: str) -> list[Drifter]:
    board, gravity = as_board(world, owner), owner.get(Gravity) or Gravity()
    if not board.free:
        return []
    drift = Drift.of(world, board, loose_on(world, board), direction, gravity.obstacles)
    return drift.fall(refill=gravity.refill is not None)


def loose_on(world: World, board: Board) -> list[Entity]:
    """The pieces of a board that can move."""
    return [piece for piece in board.standing() if not is_fixed(world, piece)]


def fall(
    world: World, board: Board, plan: list[Drifter], pool: Formula | None, scope: Scope
) -> list[Entity]:
    """Carries a planned fall out, and raises `fell`."""
    pieces, new = [], []
    for drifter in sorted(plan, key=lambda drifter: drifter.piece is None):
        ticks = round(ticks_for(board, len(drifter.path) - 1) * _FALL_PACE)
        if piece := drifter.piece:
            via = [board.home(piece, spot) for spot in drifter.path[1:-1]]
            travel(world, piece, drifter.path[-1], via=via, ticks=ticks, ease="in")
            pieces.append(piece)
        elif pool:
            new += fill(world, board, drifter.path[-1], [drawn_from(pool, scope).name])
            path = list(map(board.shape.centre, drifter.path))
            come_in(world, new[-1], path, drifter.hidden, ticks)
    if pieces or new:
        world.emit(Fell(pieces=pieces + new, new=new))
    return pieces + new


def slide(world: World, drift: Drift, most: float, merging: Merging) -> list[Entity]:
    """Slides pieces as far as they go, the far side first. Each merges once at most."""
    board = drift.board
    merges: dict[Drifter, tuple[Drifter, Prefab]] = {}
    stopped: set[Drifter] = set()

    def go(drifter: Drifter) -> bool:
        if drifter in stopped or len(drifter.path) > most:
            return False
        if drift.advance(drifter):
            return True
        spot = drift.ahead(drifter.path[-1])
        other = drift.at.get(spot) if spot else None
        if other is None or other is drifter or other in stopped:
            return False
        into = merging(drifter.piece, other.piece) if drifter.piece and other.piece else None
        if into:
            drift.drop(drifter)
            drifter.path.append(other.path[-1])
            merges[other] = drifter, into
            stopped.update((drifter, other))
        return bool(into)

    going = True
    while going:  # A shape may have to wait for one that comes later.
        going = False
        for drifter in drift.drifters:
            while go(drifter):
                going = True
    went = [drifter for drifter in drift.drifters if len(drifter.path) > 1]
    ticks = ticks_for(board, max((len(drifter.path) - 1 for drifter in went), default=0) / 2)
    for drifter in went:
        if drifter.piece and drifter not in stopped:
            travel(world, drifter.piece, drifter.path[-1], ticks=ticks)
    merged = [
        _merge(
            world,
            board,
            [p for p in (struck.piece, striker.piece) if p],
            into,
            struck.path[-1],
            ticks,
        )
        for struck, (striker, into) in merges.items()
    ]
    moved = [drifter.piece for drifter in went if drifter.piece and drifter.piece.alive]
    moved += (result for event in merged for result in event.results)
    announce(world, moved, drift.direction)
    for event in merged:
        world.emit(event)
    return moved


def _merge(
    world: World, board: Board, parts: list[Entity], into: Prefab, spot: Spot, wait: int
) -> Merged:
    for part in parts:
        world.remove(part)
    [result] = fill(world, board, spot, [into.name])
    appear(world, result, wait)
    return Merged.of(world, parts[0].prefab, parts, len(parts), [result], board.cells.centre(spot))
