"""What would happen if: how one system asks the others, without knowing which they are.

A system inherits the abilities that it has, and answers without changing the world. Input
systems ask for their bots' offers, and painters for guides and lights.
"""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from typing import ClassVar, NamedTuple

from engine.entity import Entity
from engine.prefab import Prefab
from engine.units import Point, Spot
from engine.world import World


class JoinsPieces(ABC):
    """Knows which pieces belong together."""

    @abstractmethod
    def kinds(self, world: World) -> dict[int, str]:
        """The kind of each piece that can join a group now, by id."""

    @abstractmethod
    def joined(
        self, world: World, prefab: Prefab, spot: Spot, home: Spot | None
    ) -> list[list[Spot]]:
        """The groups, of any size, that a piece would be in if it left `home` for a cell."""


class MeetsPieces(ABC):
    """Knows what a piece would join where its flight ends."""

    @abstractmethod
    def met(self, world: World, prefab: Prefab, at: Point) -> list[Entity]:
        """The other pieces of the group, of any size, that one at a point would be in."""


class MergesGroups(ABC):
    """Knows what a group turns into."""

    @abstractmethod
    def result_of(self, world: World, prefab: Prefab, size: int) -> Prefab | None:
        """What a group of so many would give, if anything."""

    @abstractmethod
    def always_cascades(self) -> bool:
        """Whether a group is sure to give one result, which goes on to merge by itself."""


class JudgesGroups(ABC):
    """Has a say in whether a group comes to anything."""

    @abstractmethod
    def takes(self, world: World, prefab: Prefab, size: int) -> bool:
        """Whether it would act on a group of so many."""


class Settles(ABC):
    """Takes the board a step nearer to rest, whenever `turns` lets it."""

    precedence: ClassVar[int]
    """Of those that have work, the one with the lowest goes first."""

    @abstractmethod
    def has_work(self, world: World) -> bool:
        """Whether it would do anything."""

    @abstractmethod
    def work(self, world: World) -> None:
        """Does it."""


class Remembers(ABC):
    """Keeps the moments that a player can go back to."""

    @abstractmethod
    def marking(self, world: World) -> AbstractContextManager[None]:
        """Notes the state before a move, if that turns out to change anything."""


class SweepsBodies(ABC):
    """Knows what a moving circle would strike."""

    @abstractmethod
    def sweep(
        self, world: World, start: Point, end: Point, piece: Prefab
    ) -> tuple[Point, Entity | None]:
        """Where a round piece that moves in a straight line first touches a body, and which."""

    @abstractmethod
    def flight(
        self, world: World, start: Point, velocity: Point, piece: Prefab, seconds: float
    ) -> tuple[list[Point], Entity | None]:
        """The path of a free piece up to its first touch, and what it touches."""


class Trace(NamedTuple):
    """A shot's flight to a cell."""

    path: list[Point]
    """The start, each bounce, and the point of contact."""
    spot: Spot
    """The cell that it ends in."""


class TracesShots(ABC):
    """Knows where on the board a shot would end."""

    @abstractmethod
    def trace(self, world: World, start: Point, angle: float) -> Trace:
        """The flight at so many degrees clockwise from straight up."""

    @abstractmethod
    def promise_of(self, world: World, prefab: Prefab, spot: Spot) -> float:
        """A quick guess at the worth of a shot that ends in a cell."""


def undoable(world: World) -> AbstractContextManager[None]:
    """Surrounds one move of a player's."""
    keeper = None if world.hurried else world.system(Remembers)
    return keeper.marking(world) if keeper else nullcontext()


def kinds_in(world: World) -> dict[int, str]:
    """The kind of each piece that can join a group now, by id."""
    joiner = world.system(JoinsPieces)
    return joiner.kinds(world) if joiner else {}


def groups_at(
    world: World, prefab: Prefab, spot: Spot, home: Spot | None = None
) -> list[list[Spot]]:
    """The groups, of any size, that a piece would be in if it left `home` for a cell."""
    joiner = world.system(JoinsPieces)
    return joiner.joined(world, prefab, spot, home) if joiner else []


def is_enough(world: World, prefab: Prefab, size: int) -> bool:
    """Whether a group of so many would come to something."""
    judges = [system for system in world.systems if isinstance(system, JudgesGroups)]
    return bool(judges) and all(judge.takes(world, prefab, size) for judge in judges)
