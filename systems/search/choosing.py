"""Picks a good move: from a search where one finds a win, and else by playing a few ahead."""

from collections.abc import Generator
from itertools import islice
from operator import itemgetter

from components.timers import Timer
from engine.chance import Chance
from engine.expression.scope import Scope
from engine.inputs import Move, Offer
from engine.snapshot import Snapshot, restore, take_snapshot
from engine.units import ticks_in
from engine.world import World
from systems.search.moves import bot_settings, goal_in, offers_in, play_through
from systems.search.positions import key_of
from systems.search.relevance import deciding_variables
from systems.search.solver import Plan, Solver, is_searchable
from systems.turns.ledger import standing
from systems.turns.trials import understudy

Thinking = Generator[None, None, Move]
"""Yields whenever it can be interrupted, and returns its choice."""

_OUTCOME_WORTH = {"won": 1, "playing": 0, "lost": -1}
_IDLE_WORTH = -2  # Of a move that changes nothing.
_MOST_SEARCHED = 30_000  # Moves, for one choice.


class Chooser:
    """Chooses for one level. It remembers a win that it has found, and so keeps to it."""

    def __init__(self, chance: Chance, *, searches: bool = True) -> None:
        self.hopeless = False
        """Whether the last search has shown that no win is left."""
        self._chance = chance
        self._plan: Plan = {}
        self._searches = searches

    def think(self, world: World, offers: list[Offer]) -> Thinking:
        """One of the offers, or no move. The world may tick meanwhile, if nothing moves in it."""
        self.hopeless = False
        if self._searches and world.runs("turns") and is_searchable(world):
            key = key_of(world, deciding_variables(world.definition))
            if key not in self._plan:
                yield from self._search(world)
            if key in self._plan:
                return self._plan[key]
        return (yield from self._look_ahead(world, offers))

    def _search(self, world: World) -> Generator[None]:
        solver = Solver(world)
        for _ in islice(solver.steps(), _MOST_SEARCHED):
            if solver.plan is not None:
                break
            yield
        self._plan = solver.plan or {}
        self.hopeless = solver.finished and solver.plan is None
        self._searches = solver.finished or solver.plan is not None

    def _look_ahead(self, world: World, offers: list[Offer]) -> Thinking:
        ranked, tries = _ranked(offers), bot_settings(world).tries
        if not tries or any(offer.reflex for offer in offers):
            promise, move = max(ranked, key=itemgetter(0), default=(0, ()))
            return move if promise > 0 else ()
        snapshot = take_snapshot(world)
        snapshot.seed = int(self._chance.fraction() * 2**32)  # It must not see the real dice.
        for first in (offer.move for offer in offers if offer.promise is None):
            yield
            future = restore(world.definition, snapshot)
            future.tick(first)
            then = _ranked(offers_in(future))
            ranked += [(promise, first + move) for promise, move in then] or [(0.0, first)]
        if world.runs("turns"):  # Many of a board's moves promise the same.
            ranked.sort(key=lambda _: self._chance.fraction())
        ranked.sort(key=lambda option: -option[0])
        tried, may_wait = [], world.runs("turns") and _goes_on_by_itself(world)
        for _, move in [(0, ())] * may_wait + ranked[:tries]:
            yield
            tried.append(((yield from _worth(world, snapshot, move)), move))
        return max(tried, key=itemgetter(0))[1]


def thought_out(thinking: Thinking) -> Move:
    """The choice, however long it takes."""
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        move: Move = end.value
        return move


def _ranked(offers: list[Offer]) -> list[tuple[float, Move]]:
    return [(promise(), move) for move, promise, _ in offers if promise]


def _worth(
    world: World, snapshot: Snapshot, move: Move
) -> Generator[None, None, tuple[int, float]]:
    settings = bot_settings(world)
    if world.runs("turns"):
        before = standing(future := understudy(world, snapshot))
        yield
        yield from play_through(future, move)
        if move and standing(future) == before:
            return _IDLE_WORTH, 0
    else:
        (future := restore(world.definition, snapshot)).tick(move)
    for _ in range(ticks_in(settings.foresight) if _goes_on_by_itself(world) else 0):
        if not future.playing or (settings.until and settings.until(Scope(future))):
            break
        yield
        future.tick()
    return _OUTCOME_WORTH[future.outcome], goal_in(future)


def _goes_on_by_itself(world: World) -> bool:
    return not world.runs("turns") or bool(world.having(Timer))
