"""Which bodies touch, as pymunk tells of it."""

from typing import Any

import pymunk

from components.bodies import Contacts, Touched
from engine.units import ORIGIN, Point
from engine.world import World

Pair = tuple[int, int]


class ContactLog:
    """Follows contacts through pymunk's callbacks, which may only take notes."""

    def __init__(self, space: pymunk.Space) -> None:
        self.owners: dict[pymunk.Shape, int] = {}
        self._touching: dict[Pair, int] = {}  # How many shapes do: a container has many.
        self._begun: dict[Pair, tuple[Point, float]] = {}
        self._reported: set[Pair] = set()
        self._changed = True
        space.on_collision(begin=self._begin, separate=self._separate)

    def report(self, world: World) -> None:
        """Publishes a tick's contacts. A bounce that is over within the tick counts too."""
        if not self._changed:
            return
        contacts = world.shared(Contacts)
        for pair, (at, speed) in sorted(self._begun.items()):
            if pair not in contacts.pairs:
                world.emit(
                    Touched(
                        a=world.entities[pair[0]], b=world.entities[pair[1]], at=at, speed=speed
                    )
                )
        contacts.pairs = self._reported = self._touching.keys() | self._begun.keys()
        self._changed = len(contacts.pairs) > len(self._touching)
        self._begun.clear()

    def _count(self, first: pymunk.Shape, second: pymunk.Shape, change: int) -> Pair:
        a, b = self.owners[first], self.owners[second]
        pair, self._changed = (a, b) if a < b else (b, a), True
        if count := self._touching.pop(pair, 0) + change:
            self._touching[pair] = count
        return pair

    def _begin(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> None:
        first, second = arbiter.shapes
        pair = self._count(first, second, 1)
        if pair in self._reported:  # It never ended, as far as the rules know.
            self._begun[pair] = ORIGIN, 0.0
        elif pair not in self._begun and first.body and second.body:
            contact, (ax, ay), (bx, by) = (
                arbiter.contact_point_set,
                first.body.velocity,
                second.body.velocity,
            )
            speed = (ax - bx) * contact.normal.x + (ay - by) * contact.normal.y
            self._begun[pair] = Point(*contact.points[0].point_a), max(0.0, speed)

    def _separate(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> None:
        self._count(*arbiter.shapes, -1)
