"""Finds the hint that a world waits for, a little at a time."""

import time
from collections.abc import Generator

from components.turns import Hint
from engine.chance import Chance
from engine.inputs import Advice, Move, Play, Pointer, Press
from engine.world import World
from systems.lens import lens_of
from systems.search.choosing import Chooser
from systems.search.moves import is_quiet, offers_in
from systems.turns.ledger import standing
from systems.turns.turns import maker_of
from systems.ui.layout import reachable

_SLICE_SECONDS = 0.005  # Of a tick.


class Adviser:
    """Serves one world. An `unhurried` one answers within the tick, so that runs repeat."""

    def __init__(self, world: World, *, unhurried: bool) -> None:
        self._world, self._unhurried = world, unhurried
        self._chooser = Chooser(Chance(~world.random.seed))
        self._work: tuple[object, Generator[Advice | None]] | None = None

    def inputs(self) -> Move:
        """Thinks on, and gives the answer once there is one. After a move it starts again."""
        world = self._world
        if not (world.runs("hints") and world.shared(Hint).sought and world.playing):
            self._work = None
            return ()
        if world.runs("turns") and not is_quiet(world):
            return ()
        if self._work is None or (world.runs("turns") and self._work[0] != standing(world)):
            self._work = standing(world), self._advice()
        deadline = time.perf_counter() + _SLICE_SECONDS
        while self._unhurried or time.perf_counter() < deadline:
            if (advice := next(self._work[1])) is not None:
                self._work = None
                return (advice,)
        return ()

    def _advice(self) -> Generator[Advice | None]:
        world, offers = self._world, offers_in(self._world)
        move = (yield from self._chooser.think(world, offers)) if offers else ()
        yield Advice(hopeless=True) if self._chooser.hopeless else _shown(world, move)


def _shown(world: World, move: Move) -> Advice:
    """How a finger would make a move, or the first part of one."""
    to_world = lens_of(world).to_world
    match move:
        case [Play() as play, *_]:
            return maker_of(world, play).shown(world, play)
        case [Press() as press, *_]:
            centres = (placed.rect.centre for placed in reachable(world) if placed.press == press)
            return Advice(tuple(map(to_world, centres)))
    points = (to_world(given.at) for given in move if isinstance(given, Pointer))
    return Advice(tuple(dict.fromkeys(points)))
