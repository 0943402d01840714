"""Whether any move is left, found by trying moves in a copy of the world."""

from weakref import WeakSet

from engine.expression.functions import function
from engine.snapshot import Snapshot, restore, take_snapshot
from engine.world import World
from systems.grid.moving import finish_moves
from systems.turns.ledger import standing
from systems.turns.turns import MakesPlays, maker_of

_trials: WeakSet[World] = WeakSet()
"""The copies in which a move is being tried."""


def understudy(world: World, snapshot: Snapshot | None = None) -> World:
    """A copy of a world, or of a snapshot of it, that nobody watches."""
    copy = restore(world.definition, snapshot or take_snapshot(world))
    copy.hurried = True
    for system in copy.systems:
        system.resume(copy)
    finish_moves(copy)
    return copy


@function(steady=True)
def can_move(world: World) -> bool:
    """Whether a `swipe`, `tap`, `swap`, `trace` or `carry` is left that would change anything."""
    if world in _trials:  # The rule that asks is running because a move has been made.
        return True
    makers = [system for system in world.systems if isinstance(system, MakesPlays)]
    if any(any(maker.plays(world)) for maker in makers if maker.sure):
        return True
    doubtful = [play for maker in makers if not maker.sure for play in maker.plays(world)]
    if not doubtful:
        return False
    copy = understudy(world)
    _trials.add(copy)
    before = standing(copy)
    for play in doubtful:
        maker_of(copy, play).perform(copy, play)
        copy.dispatch()
        if standing(copy) != before:
            return True
    return False
