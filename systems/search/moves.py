"""The moves that a world offers, and making one in a copy that nobody watches."""

from collections.abc import Iterator

from components.about import Bot
from components.busy import busy
from components.tweens import Tween
from engine.expression.scope import Scope
from engine.inputs import Move, Offer, Play
from engine.store import derived
from engine.system import System
from engine.units import ticks_in
from engine.world import World
from systems.search.relevance import move_buttons
from systems.turns.turns import TakeTurns
from systems.ui.buttons import PressButtons
from systems.ui.layout import open_dialogs

_LONGEST_TURN = ticks_in(60)


def bot_settings(world: World) -> Bot:
    """What the game says of bots."""
    return world.definition.section(Bot) or Bot()


def goal_in(world: World) -> float:
    """How well things stand, by `bot.goal` or else by the score."""
    goal = bot_settings(world).goal
    return goal.number(Scope(world)) if goal else world.variables.values.get("score", 0)


def offers_in(world: World) -> list[Offer]:
    """What can be done. While a dialog is open, the board takes no input."""
    systems = [world.system(PressButtons)] if open_dialogs(world) else _offering(world)
    return [offer for system in systems if system for offer in system.offers(world)]


@derived()
def _offering(world: World) -> list[System]:
    """Laying the widgets out is dear, and most games have no button that is a move."""
    has_buttons = bool(move_buttons(world.definition))
    return [system for system in world.systems if has_buttons or type(system) is not PressButtons]


def is_quiet(world: World) -> bool:
    """Whether all that the last move set off is over."""
    if turns := world.system(TakeTurns):
        return turns.is_calm(world)
    under_way = busy(world, "arriving", "leaving", "waiting") or world.having(Tween)
    return not (under_way or world.postponed)


def play_through(world: World, move: Move) -> Iterator[None]:
    """Makes a move and waits for its end, and yields before each further tick.

    A `Play` that sets nothing timed off takes no tick at all.
    """
    turns = world.system(TakeTurns)
    match move:
        case [Play() as play] if turns:
            turns.play(world, play)
            world.untimed()
        case _:
            world.tick(move)
    for _ in range(_LONGEST_TURN if turns else ticks_in(bot_settings(world).foresight)):
        if not world.playing or is_quiet(world):
            return
        yield
        world.tick()
