"""Bots. They know no game: systems offer the moves, and the game says what is good."""

from collections.abc import Iterator
from typing import Literal

from engine.chance import Chance
from engine.inputs import Move, Offer
from engine.units import ticks_in
from engine.world import World
from popdrop.app.session import Session
from systems.search.choosing import Chooser, thought_out
from systems.search.moves import bot_settings, offers_in

BotName = Literal["random", "smart"]

_IDLE_TICKS = 3  # Between looks while there is nothing to do, and between reflexes.


class RandomBot:
    """Makes any move, at the game's pace for bots."""

    def __init__(self, seed: int) -> None:
        self.moves = 0
        """How many it has made."""
        self._chance = Chance(~seed)
        self._wait = 0

    def inputs(self, world: World) -> Move:
        """What it does in the coming tick."""
        self._wait -= 1
        if self._wait > 0:
            return ()
        offers = offers_in(world)
        move = self.choose(world, offers) if offers else ()
        paced = offers and not any(offer.reflex for offer in offers)
        self._wait = ticks_in(bot_settings(world).pause) if paced else _IDLE_TICKS
        self.moves += bool(move)
        return move

    def choose(self, world: World, offers: list[Offer]) -> Move:
        """One of the moves."""
        move: Move = self._chance.pick(offers).move
        return move


class SmartBot(RandomBot):
    """Follows a win that a search has found, or else plays promising moves ahead."""

    def __init__(self, seed: int, *, searches: bool = True) -> None:
        super().__init__(seed)
        self._chooser = Chooser(self._chance, searches=searches)

    def choose(self, world: World, offers: list[Offer]) -> Move:
        """The move that ends up nearest to the goal."""
        return thought_out(self._chooser.think(world, offers))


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
