"""Bots. They know no game: systems offer the moves, and the game says what is good."""

from collections.abc import Iterator
from typing import Literal

from components.about import Bot
from engine.chance import Chance
from engine.expression.names import Scope
from engine.inputs import Move
from engine.snapshot import Snapshot, restore, take_snapshot
from engine.system import System
from engine.units import ticks_in
from engine.world import World
from popdrop.session import Session

BotName = Literal["random", "smart"]
Option = tuple[System, Move]

_OUTCOME_WORTH = {"won": 1, "playing": 0, "lost": -1}
_IDLE_TICKS = 3  # Between looks while there is nothing to do.


class RandomBot:
    """Makes any move, at the game's pace for bots."""

    def __init__(self, seed: int) -> None:
        self._chance = Chance(~seed)
        self._wait = 0

    def inputs(self, world: World) -> Move:
        """What it does in the coming tick."""
        self._wait -= 1
        if self._wait > 0:
            return ()
        options = _options(world)
        self._wait = ticks_in(_settings(world).pause) if options else _IDLE_TICKS
        return self.choose(world, options) if options else ()

    def choose(self, world: World, options: list[Option]) -> Move:
        """One of the moves."""
        move: Move = self._chance.pick(options)[1]
        return move


class SmartBot(RandomBot):
    """Plays the most promising moves ahead in copies of the world, and makes the best."""

    def choose(self, world: World, options: list[Option]) -> Move:
        """The move that ends up nearest to the goal."""
        snapshot = take_snapshot(world)
        snapshot.seed = int(self._chance.fraction() * 2**32)  # It must not see the real dice.
        ranked = _ranked(world, options)
        for first in (move for system, move in options if system.prepares):
            future = restore(world.definition, snapshot)
            future.tick(first)
            then = _ranked(future, _options(future, prepared=True))
            ranked += [(promise, first + move) for promise, move in then] or [(0.0, first)]
        ranked.sort(key=lambda option: -option[0])
        moves = (move for _, move in ranked[: _settings(world).tries])
        return max(moves, key=lambda move: _worth(world, snapshot, move))


def _options(world: World, *, prepared: bool = False) -> list[Option]:
    systems = (system for system in world.systems if not (prepared and system.prepares))
    return [(system, move) for system in systems for move in system.moves(world)]


def _ranked(world: World, options: list[Option]) -> list[tuple[float, Move]]:
    return [(system.promise(world, move), move) for system, move in options if not system.prepares]


def _worth(world: World, snapshot: Snapshot, move: Move) -> tuple[int, float]:
    settings, future = _settings(world), restore(world.definition, snapshot)
    future.tick(move)
    for _ in range(ticks_in(settings.foresight)):
        if not future.playing or (settings.until and settings.until(Scope(future))):
            break
        future.tick()
    score = future.variables.values.get("score", 0)
    goal = settings.goal.number(Scope(future)) if settings.goal else score
    return _OUTCOME_WORTH[future.outcome], goal


def _settings(world: World) -> Bot:
    return world.definition.section(Bot) or Bot()


def make_bot(name: BotName, seed: int) -> RandomBot:
    """A bot by name."""
    return SmartBot(seed) if name == "smart" else RandomBot(seed)


def play_out(session: Session, bot: RandomBot | None, seconds: float) -> World:
    """Plays to a win or a loss, or for a time."""
    for _ in ticks_of(session, bot, seconds):
        pass
    return session.world


def ticks_of(session: Session, bot: RandomBot | None, seconds: float) -> Iterator[World]:
    """Plays as `play_out` does, and yields after each tick."""
    world = session.world
    for _ in range(ticks_in(seconds)):
        if not world.playing:
            return
        session.tick(bot.inputs(world) if bot else ())
        yield world
