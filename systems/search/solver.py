"""Searches for a shortest win, where nothing is left to chance.

It is A* by the game's `bot.least`. So that a time limit still leaves a win, it first searches
greedily, and then ever more thoroughly for a shorter one. Without a bound, the greedy search dives
toward `bot.goal`. Each position is played from only once, whichever search comes to it.
"""

import heapq
import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from components.timers import Timer
from engine.definition.values import as_number
from engine.expression.scope import Scope
from engine.inputs import Move
from engine.world import World
from systems.previews import SweepsBodies
from systems.search.moves import bot_settings, goal_in, offers_in, play_through
from systems.search.positions import Position, Positions
from systems.search.relevance import can_be_won


class _Pass(NamedTuple):
    weight: float
    """How much more the moves to come count than those so far. At 0 it dives."""
    new_positions: float = math.inf
    """How many it may play from, of those that no earlier pass has."""


_WITH_BOUND = (_Pass(6), _Pass(2), _Pass(1))
_WITHOUT_BOUND = (_Pass(1, 400), _Pass(0, 3000), _Pass(1, 0), _Pass(1))

Plan = dict[object, Move]
"""The moves of a win in their order, each by the key of the position that it is made in."""


@dataclass(eq=False, slots=True)
class _Node:
    position: Position
    least: float
    worth: float
    onward: list[tuple[Move, "_Node"]] | None = None


def is_searchable(world: World) -> bool:
    """Whether a level has a win, and waits for its player. Chance shows only in the search."""
    moves_by_itself = world.system(SweepsBodies) or world.having(Timer)
    return bot_settings(world).searches and can_be_won(world.definition) and not moves_by_itself


class Solver:
    """One search. Take as many `steps` as there is time for."""

    def __init__(self, world: World) -> None:
        self.plan: Plan | None = None
        """The shortest win so far."""
        self.met_chance = False
        self.finished = False
        """Whether there is certainly no shorter win, or without a plan none at all."""
        self._positions = Positions(world)
        self._world, self._least = self._positions.world, bot_settings(world).least
        self._nodes: dict[object, _Node] = {}

    def steps(self) -> Iterator[None]:
        """Searches, and yields after each move or tick that it has tried."""
        yield from play_through(self._world, ())
        first = self._present()
        for pass_ in _WITH_BOUND if self._least else _WITHOUT_BOUND:
            is_whole = yield from self._search(first, *pass_)
            if self.met_chance:
                return
            if is_whole and (pass_.weight == 1 or self.plan is None):
                break
        self.finished = True

    @property
    def positions(self) -> int:
        """How many it has come to."""
        return len(self._nodes)

    def _search(self, first: _Node, weight: float, budget: float) -> Generator[None, None, bool]:
        """Looks for a shorter win. Returns whether it has left out no position on the way."""
        bound, is_whole = math.inf if self.plan is None else len(self.plan), True
        ways: dict[_Node, tuple[int, _Node, Move]] = {first: (0, first, ())}
        order, frontier = count(1), [((0.0, 0.0), 0, 0, first)]
        while frontier and not self.met_chance:
            *_, depth, node = heapq.heappop(frontier)
            if node.position.outcome == "won":
                self.plan = _plan_to(node, ways)
                break
            if depth > ways[node][0]:
                continue
            if node.onward is None and (budget := budget - 1) >= 0:
                yield from self._expand(node)
            is_whole &= node.onward is not None
            for move, after in node.onward or ():
                # A greedy search does not go back for a shorter way to where it has been.
                is_new = after not in ways or (weight == 1 and depth + 1 < ways[after][0])
                if is_new and depth + 1 + after.least < bound:
                    ways[after] = (depth + 1, node, move)
                    rank = (
                        (depth + 1 + weight * after.least, after.least)
                        if weight
                        else (-after.worth, -depth)
                    )
                    heapq.heappush(frontier, (rank, next(order), depth + 1, after))
        return is_whole

    def _expand(self, node: _Node) -> Iterator[None]:
        world, draws = self._world, self._world.random.draws
        self._positions.go_to(node.position)
        node.onward, after = [], node
        for offer in offers_in(world):
            if after is not node or world.variables.values != node.position.variables:
                self._positions.go_to(node.position)
            yield from play_through(world, offer.move)
            if offer.reflex or world.random.draws != draws:
                self.met_chance = True
                return
            if (after := self._present()) is not node:
                node.onward.append((offer.move, after))
            yield

    def _present(self) -> _Node:
        key = self._positions.key()
        if key not in self._nodes:
            self._nodes[key] = _Node(self._positions.note(key), self._moves_left(), self._worth())
        return self._nodes[key]

    def _worth(self) -> float:
        if self._world.outcome == "won":
            return math.inf
        return 0 if self._least else goal_in(self._world)

    def _moves_left(self) -> float:
        if not self._world.playing:
            return 0 if self._world.outcome == "won" else math.inf
        if self._least is None:
            return 1
        scope = Scope(self._world)
        return self._least.converted(
            scope, lambda n: math.inf if n is None else max(1, as_number(n))
        )


def _plan_to(node: _Node, ways: dict[_Node, tuple[int, _Node, Move]]) -> Plan:
    backward = []
    while ways[node][0]:
        _, node, move = ways[node]
        backward.append((node.position.key, move))
    return dict(reversed(backward))
