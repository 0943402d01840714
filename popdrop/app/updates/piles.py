"""Keeps a saved pile inside a container that has been moved or resized."""

from components.bodies import Body, Container
from components.pieces import Piece
from components.rail import Rail
from engine.entity import Entity
from engine.expression.functions import clamp
from engine.units import Point
from engine.world import World
from popdrop.app.save_format import Hollow


def hollows_of(world: World) -> list[Hollow]:
    """The inside of each container."""
    return [
        Hollow(
            left=owner.transform.x - container.width / 2,
            right=owner.transform.x + container.width / 2,
            floor=owner.transform.y + container.height,
        )
        for owner, container in world.query(Container)
    ]


def refill(world: World, old: list[Hollow] | None) -> None:
    """Moves what was in each container to the same part of it as it is now."""
    hollows = hollows_of(world)
    loose = [e for e, body, _ in world.query(Body, Piece) if body.motion == "free"]
    old = _guessed(world, loose, hollows) if old is None else old
    if len(old) != len(hollows):
        return
    for piece in loose:
        at, radius = piece.transform.at, piece.transform.radius
        was, now = next((p for p in zip(old, hollows, strict=True) if p[0].holds(at)), (None, None))
        if was and now and was != now:
            x = now.left + (at.x - was.left) / (was.right - was.left) * (now.right - now.left)
            room = min(radius, (now.right - now.left) / 2)
            x = clamp(x, now.left + room, now.right - room)
            piece.transform.at = Point(x, at.y + now.floor - was.floor)
            piece.transform.snap()


def _guessed(world: World, loose: list[Entity], hollows: list[Hollow]) -> list[Hollow]:
    """Format 1 did not note them. What a rail drops belongs in its one container."""
    if len(hollows) != 1 or not world.having(Rail):
        return hollows
    [(_, container)] = world.query(Container)
    pile = [piece.transform for piece in loose if piece.id not in container.spilled]
    if all(hollows[0].holds(piece.at) for piece in pile):
        return hollows
    left, right = min(p.x - p.radius for p in pile), max(p.x + p.radius for p in pile)
    return [Hollow(left=left, right=right, floor=max(p.y + p.radius for p in pile))]
