"""Consequence: pieces pop in a ripple."""

import math

from components.pops import Popped, Popping
from components.tiles import color_of
from engine.entity import Entity
from engine.system import Phase, System
from engine.units import Point, ticks_in
from engine.world import World
from systems.grid.moving import ticks_left


class RunPops(System, name="pops", phase=Phase.MOTION):
    """Removes each `popping` piece when its turn comes, and raises `popped`."""

    raises = (Popped,)
    outlasts_game = True

    def update(self, world: World) -> None:
        """Counts down."""
        for entity, popping in world.query(Popping):
            popping.ticks -= 1
            if popping.ticks <= 0:
                world.remove(entity)
                at, color = entity.transform.at, color_of(world, entity)
                world.emit(Popped(piece=entity, at=at, color=color, order=popping.order))


def start_ripple(world: World, pieces: list[Entity], origin: Point, speed: float) -> None:
    """Sets pieces popping, each when a wave from the origin reaches it. None pops twice."""
    waiting = [piece for piece in dict.fromkeys(pieces) if not piece.get(Popping)]
    distances = {piece: math.dist(piece.transform.at, origin) for piece in waiting}
    wait = 1 + ticks_left(waiting)
    for order, piece in enumerate(sorted(waiting, key=distances.__getitem__)):
        world.attach(piece, Popping(ticks=wait + ticks_in(distances[piece] / speed), order=order))
