"""One move at a time: each is carried out, and then the board settles."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated, ClassVar

from components.busy import busy
from components.cannon import Fired
from components.moves import Moving
from components.rail import Dropped
from components.turns import Calmed, Turn, TurnEnded
from engine.definition.spec import Spec, setting
from engine.definition.values import OneOrMore, Tag
from engine.entity import Entity
from engine.faults import FaultError
from engine.inputs import Advice, Play
from engine.store import derived
from engine.system import Phase, System
from engine.world import World
from systems.grid.moving import finish_moves
from systems.previews import Settles, undoable
from systems.turns.ledger import arrangement, standing

_MOST_QUEUED = 256
_MOST_STEPS = 100  # In one tick. A board that never settles goes on in the next.


class MakesPlays(ABC):
    """A system whose moves are taken in turns."""

    sure: ClassVar[bool] = False
    """Whether each move that it lists changes something by itself."""

    @abstractmethod
    def plays(self, world: World) -> Iterator[Play]:
        """The moves that it allows now."""

    @abstractmethod
    def perform(self, world: World, play: Play) -> None:
        """Carries a move out, if it is allowed, and raises its event."""

    @abstractmethod
    def shown(self, world: World, play: Play) -> Advice:
        """How a finger would make a move."""

    def in_hand(self, world: World, play: Play) -> list[Entity]:
        """The pieces that a move takes on from where the pointer has left them."""
        return []


class TakeTurns(System, name="turns", phase=Phase.CLEANUP):
    """Carries out the moves of `swipe`, `tap`, `swap`, `trace` and `carry`, one at a time.

    After each it lets pieces pop, fall and line up until nothing does, and then raises
    `turn_ended` and `calmed`. A move that comes meanwhile waits.
    A shot or a drop starts a turn too.
    """

    class Settings(Spec):
        """What else a turn lasts for."""

        waits_for: Annotated[tuple[Tag, ...], OneOrMore] = setting(
            "Tags. While any entity has one, the turn goes on.", ()
        )

    settings: Settings
    raises = (TurnEnded, Calmed)
    hears = (Fired, Dropped)

    def hear(self, world: World, event: Fired | Dropped) -> None:
        """A shot or a drop starts a turn too, unless one is going on."""
        if (turn := world.shared(Turn)).stage != "playing":
            turn.stage, turn.number = "playing", turn.number + 1

    def update(self, world: World) -> None:
        """Takes the present turn further, and starts the next."""
        turn = world.shared(Turn)
        for given in world.inputs:
            if isinstance(given, Play):
                queue(world, given)
        turn.waiting -= turn.waiting > 0
        self.settle(world)
        if turn.queue and self.is_calm(world):
            self.play(world, turn.queue.pop(0))

    def is_calm(self, world: World) -> bool:
        """Whether a move could be made at once."""
        return world.shared(Turn).stage == "calm" and not self._is_held_up(world)

    def play(self, world: World, play: Play) -> None:
        """Makes a move. What was still shown of the last one is cut short."""
        maker = maker_of(world, play)
        finish_moves(world, but=maker.in_hand(world, play))
        before = standing(world)
        with undoable(world):
            maker.perform(world, play)
            world.dispatch()
        if standing(world) != before:
            turn = world.shared(Turn)
            turn.stage, turn.chain, turn.touched = "playing", 0, list(play.cells)
            turn.number += 1
            self.settle(world)

    def settle(self, world: World) -> None:
        """Goes on until the board is at rest, or has to be waited for."""
        turn = world.shared(Turn)
        for _ in range(_MOST_STEPS):
            if self._is_held_up(world) or (turn.eventful and world.having(Moving)):
                return
            settler = next((s for s in _settlers(world) if s.has_work(world)), None)
            if settler and world.having(Moving):
                return
            if settler:
                turn.stage = "playing" if turn.stage == "playing" else "closing"
                turn.eventful = True
                settler.work(world)
            elif turn.stage == "playing":
                turn.stage = "closing"
                world.emit(TurnEnded(number=turn.number, chain=turn.chain))
            elif turn.stage == "closing" or turn.seen != arrangement(world):
                turn.stage, turn.eventful, turn.seen = "calm", False, arrangement(world)
                turn.chain, turn.touched = 0, []
                world.emit(Calmed())
            else:
                return
            world.dispatch()

    def _is_held_up(self, world: World) -> bool:
        waited_for = world.shared(Turn).waiting > 0 or any(
            map(world.tagged, self.settings.waits_for)
        )
        return (
            not world.playing or waited_for or bool(busy(world, "arriving", "leaving", "waiting"))
        )


def queue(world: World, play: Play) -> None:
    """Lines a move up behind those that wait."""
    if len(waiting := world.shared(Turn).queue) < _MOST_QUEUED:
        waiting.append(play)


def maker_of(world: World, play: Play) -> MakesPlays:
    """The system that a move is for."""
    for system in world.systems:
        if system.keyword == play.gesture and isinstance(system, MakesPlays):
            return system
    raise FaultError.at(None, f"A move needs the system `{play.gesture}`, which is not listed.")


@derived()
def _settlers(world: World) -> list[Settles]:
    found = (system for system in world.systems if isinstance(system, Settles))
    return sorted(found, key=attrgetter("precedence"))
