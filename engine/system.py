"""The base of all systems, and the phases of a tick."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

import esper
from pydantic import ValidationError

from engine.definition.registry import Registry
from engine.definition.spec import Spec
from engine.definition.values import MOST_DISTANCE, TooFarError
from engine.events import Event
from engine.faults import Fault, FaultError
from engine.inputs import Move, Offer, Push
from engine.prefab import Component
from engine.units import Point

if TYPE_CHECKING:
    from engine.loading.definition import Definition
    from engine.world import World


class Phase(IntEnum):
    """The order of a tick. Within a phase, systems run in the order that the game lists them."""

    INPUT = 1
    MOTION = 2
    DETECT = 3
    RULES = 4
    CLEANUP = 5


class System(esper.Processor):
    """One verb of a game. It knows no game, and reports what it sees as events.

    A system keeps no game state of its own: whatever it holds must be a cache that it can
    rebuild from components. It must not hold on to the world either, which owns it.
    """

    registry: ClassVar[Registry[type["System"]]] = Registry("system")

    keyword: ClassVar[str]
    phase: ClassVar[Phase]
    reads: ClassVar[tuple[type[Component], ...]] = ()
    """The components that do nothing without it."""
    raises: ClassVar[tuple[type[Event], ...]] = ()
    hears: ClassVar[tuple[type[Event], ...]] = ()
    """The events passed to `hear`, before any rule sees them."""
    needs: ClassVar[tuple[str, ...]] = ()
    """Systems that the game must list as well."""
    outlasts_game: ClassVar[bool] = False
    """Whether it keeps running after a win or a loss."""

    class Settings(Spec):
        """What a game writes after the system's name."""

    def __init_subclass__(cls, name: str, phase: Phase) -> None:
        super().__init_subclass__()
        cls.keyword, cls.phase = name, phase
        if name:  # One without is only a base of others.
            cls.registry.register(name, cls, cls.__module__)

    def __init__(self, settings: Any) -> None:
        self.settings = settings

    @classmethod
    def audit(cls, definition: "Definition") -> Iterator[Fault]:
        """Finds faults that only this system can see, in a definition that has no others."""
        return iter(())

    def process(self, world: "World") -> None:
        """What esper calls."""
        if not (self.outlasts_game or world.playing):
            return
        try:
            if world.probe:
                with world.probe.timing(self.keyword):
                    self.update(world)
            else:
                self.update(world)
        except (FaultError, ValidationError) as error:
            self.take_blame(world, error)

    def take_blame(self, world: "World", error: FaultError | ValidationError) -> NoReturn:
        """Raises faults that have no better place at the line where the game lists this system."""
        place = world.definition.place_of("systems", self.keyword)
        if isinstance(error, FaultError):
            raise error.placed(place) from error
        causes = (details.get("ctx", {}).get("error") for details in error.errors())
        if any(isinstance(cause, TooFarError) for cause in causes):
            message = f"`{self.keyword}` has met something over {MOST_DISTANCE:,.0f} units away."
            raise FaultError.at(place, f"{message} Keep it nearer, or remove it.") from error
        raise error

    def set_up(self, world: "World") -> None:
        """Adds to a fresh level, before `started` is raised."""

    def resume(self, world: "World") -> None:
        """Goes on from a save or an undo. What a pointer was doing then must end."""

    def update(self, world: "World") -> None:
        """Does one tick's work."""

    def hear(self, world: "World", event: Any) -> None:
        """Reacts to an event of a kind in `hears`."""

    def steer(self, world: "World", cursor: Point | None, push: Push) -> Point | None:
        """Where in the world a held key or stick takes the pointer, if this system follows one."""
        return None

    def pushed(self, world: "World", push: Push) -> Move | None:
        """The inputs that a direction stands for, if this system takes it without a pointer."""
        return None

    def acted(self, world: "World", cursor: Point) -> Move | None:
        """The inputs that Act stands for, if this system takes it as other than a press."""
        return None

    def holds(self, world: "World") -> bool:
        """Whether a press has begun something that keys carry on, until they act again."""
        return False

    def offers(self, world: "World") -> Iterable[Offer]:
        """What a player could do through this system right now, for bots to choose from."""
        return ()
