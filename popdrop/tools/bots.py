"""Bots. They know no game: systems offer the moves, and the game says what is good."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Literal

from components.about import Bot
from engine.chance import Chance
from engine.expression.scope import Scope
from engine.inputs import Move, Offer
from engine.snapshot import Snapshot, restore, take_snapshot
from engine.units import ticks_in
from engine.world import World
from popdrop.app.session import Session
from systems.ui.buttons import PressButtons
from systems.ui.layout import open_dialogs

BotName = Literal["random", "smart"]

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
        offers = self.offers(world)
        move = self.choose(world, offers) if offers else ()
        self._wait = ticks_in(_settings(world).pause) if offers else _IDLE_TICKS
        return move

    @staticmethod
    def offers(world: World) -> list[Offer]:
        """What can be done. While a dialog is open, the board takes no input."""
        systems = [world.system(PressButtons)] if open_dialogs(world) else world.systems
        return [offer for system in systems if system for offer in system.offers(world)]

    def choose(self, world: World, offers: list[Offer]) -> Move:
        """One of the moves."""
        move: Move = self._chance.pick(offers).move
        return move


class SmartBot(RandomBot):
    """Plays the most promising moves ahead in copies of the world, and makes the best."""

    def choose(self, world: World, offers: list[Offer]) -> Move:
        """The move that ends up nearest to the goal."""
        ranked, tries = _ranked(offers), _settings(world).tries
        if not tries:
            promise, move = max(ranked, key=itemgetter(0), default=(0, ()))
            return move if promise > 0 else ()
        snapshot = take_snapshot(world)
        snapshot.seed = int(self._chance.fraction() * 2**32)  # It must not see the real dice.
        for first in (offer.move for offer in offers if offer.promise is None):
            future = restore(world.definition, snapshot)
            future.tick(first)
            then = _ranked(self.offers(future))
            ranked += [(promise, first + move) for promise, move in then] or [(0.0, first)]
        ranked.sort(key=lambda option: -option[0])
        moves = (move for _, move in ranked[:tries])
        return max(moves, key=lambda move: _worth(world, snapshot, move))


def _ranked(offers: list[Offer]) -> list[tuple[float, Move]]:
    return [(promise(), move) for move, promise in offers if promise]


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
