"""`solve`: finds a win by search or by the smart bot, and plays it for a recording."""

import time
from itertools import count, takewhile
from typing import NamedTuple

from engine.inputs import Move, Offer
from engine.loading.game import Game
from engine.world import World
from popdrop.app.session import Session
from popdrop.tools.bots import RandomBot, SmartBot, ticks_of
from systems.search.moves import is_quiet
from systems.search.relevance import can_be_won
from systems.search.solver import Solver, is_searchable

_FIRST_GAME = 300.0  # Seconds of play. It doubles whenever a game outlasts it, as some never end.
_SEARCH_SHARE = 0.8  # Of the time. If that finds no win, the smart bot gets the rest.


class Solution(NamedTuple):
    """What came of looking for a win."""

    verdict: str
    """In words."""
    session: Session | None = None
    """The one that has won."""
    moves: int = 0


class _Follower(RandomBot):
    """Makes the moves of a plan, each once the last is over."""

    def __init__(self, moves: list[Move]) -> None:
        super().__init__(0)
        self.left = moves[::-1]

    def inputs(self, world: World) -> Move:
        return super().inputs(world) if is_quiet(world) or not world.runs("turns") else ()

    def choose(self, world: World, offers: list[Offer]) -> Move:
        return self.left.pop() if self.left else ()


def solve(game: Game, level: int, seed: int, seconds: float, perfecting: float) -> Solution:
    """Looks for so many seconds. After `perfecting` of them, it settles for any win."""
    began, session = time.monotonic(), _started(game, level, seed)
    if not can_be_won(session.world.definition):
        return Solution("No win: no rule of this game has `end: won`.")
    searched = ""
    if is_searchable(session.world):
        solver = Solver(session.world)
        for _ in solver.steps():
            if time.monotonic() - began > (
                _SEARCH_SHARE * seconds if solver.plan is None else perfecting
            ):
                break
        if solver.plan is not None:
            bot = _Follower(list(solver.plan.values()))
            if _wins(session, bot, 10 + 70 * len(solver.plan), float("inf")):
                how = "the fewest" if solver.finished else "though more time might find fewer"
                return Solution(f"Won in {_counted(bot.moves)}, {how}.", session, bot.moves)
        elif solver.finished:
            return Solution("No win: every position that can be reached has been tried.")
        elif not solver.met_chance:
            searched = (
                f" It came to {solver.positions:,} positions. A good `bot.least` spares most."
            )
    longest = _FIRST_GAME
    for own in takewhile(lambda _: time.monotonic() - began < seconds, count(seed)):
        session, smart = _started(game, level, own), SmartBot(own, searches=False)
        if _wins(session, smart, longest, began + seconds):
            verdict = f"Won in {_counted(smart.moves)} by the smart bot, with seed {own}."
            return Solution(verdict, session, smart.moves)
        longest *= 2 if session.world.playing else 1
    return Solution(f"No win found in {seconds:g} seconds.{searched}")


def _started(game: Game, level: int, seed: int) -> Session:
    session = Session(game, seed=seed, record=True)
    session.start(game.level(level))
    return session


def _wins(session: Session, bot: RandomBot, longest: float, deadline: float) -> bool:
    for _ in ticks_of(session, bot, longest):
        if time.monotonic() > deadline:
            break
    return session.world.outcome == "won"


def _counted(moves: int) -> str:
    return f"{moves} move{'s' * (moves != 1)}"
