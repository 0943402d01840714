"""Turns, taking them back, and hints."""

from typing import Literal

from engine.definition.spec import setting, state
from engine.definition.values import Position
from engine.events import Event
from engine.inputs import Play
from engine.prefab import Component


class Turn(Component, name="turn"):
    """How far the present turn has come. The world has one."""

    incidental = True

    stage: Literal["playing", "closing", "calm"] = state(
        "Before `turn_ended`, after it, or after `calmed`.", "closing"
    )
    queue: list[Play] = state("Moves that wait for it to end.", [])
    number: int = state("How many moves have changed something.", 0)
    chain: int = state("How often lines have been found in it.", 0)
    touched: list[tuple[int, int]] = state("The cells of its move.", [])
    waiting: int = state("Ticks that a rule has asked it to stand still for.", 0)
    eventful: bool = state("Whether anything has fallen or lined up in it.", False)
    seen: int = state("A hash of the pieces when they last came to rest.", 0)


class TurnEnded(Event, name="turn_ended"):
    """A player's move has changed something, and all that followed from it is over."""

    number: int = setting("Which turn, from 1.")
    chain: int = setting("How often lines were found in it.")


class Calmed(Event, name="calmed"):
    """The board is at rest and waits for a move: at the start, and after any change."""


class History(Component, name="history"):
    """The states before the latest moves. The world has one."""

    incidental = True

    latest: str = state("The one before the last move, as JSON.", "")
    earlier: list[str] = state(
        "How each of the others differs from the next, the oldest first.", []
    )
    wanted: int = state("Moves that are about to be taken back.", 0)


class Undone(Event, name="undone"):
    """A move has been taken back."""


class Hint(Component, name="advice"):
    """The hint that is sought or shown. The world has one."""

    incidental = True

    sought: bool = state("Whether the player waits for one.", False)
    path: list[Position] = state("Where a finger would go.", [])
    marks: list[Position] = state("The centres of the cells that it concerns.", [])
    since: int = state("The tick at which it came.", 0)
    about: int = state("A hash of the pieces when it came.", 0)


class Advised(Event, name="advised"):
    """The search for a hint is over."""

    found: bool = setting("Whether a move is shown.")
    hopeless: bool = setting("Whether it has found that the level can no longer be won.")
