"""Aiming by angle, and shots that fly along a traced path."""

from typing import Literal

from components.busy import Busy
from engine.definition.spec import setting, state
from engine.definition.values import Length, Position, Seconds
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Expression, Judgement, constant
from engine.prefab import Component
from engine.units import ORIGIN


class Cannon(Component, name="cannon"):
    """Turns toward the pointer, and fires what the entity's `supply` holds.

    The entity's angle is the aim: 0 is straight up. A release behind the entity cancels.
    """

    facing: Literal["up", "down"] = setting("The middle of its arc.", "up")
    lowest: float = setting("Least degrees from level.", 10.0, ge=1, le=90)
    speed: float = setting("Units a second that a shot leaves with.", 1500.0, ge=10, le=1e5)
    muzzle: Length = setting("How far along the aim a body is held, and starts.", 0.0)
    cooldown: Seconds = setting("Pause after a shot, in which a release is ignored.", 0.0)
    volley: Expression = setting("How many of the piece one release fires.", constant(1))
    interval: Seconds = setting("Time between those.", 0.08, le=10)
    enabled: Expression = setting("Whether it fires. It always turns.", ALWAYS)
    appeal: Judgement | None = setting(
        "How much the smart bot wants a body to strike `it` first. By default, a like piece.", None
    )
    aiming: bool = state("Whether the pointer is where a release would fire.", True)
    waiting: int = state("Ticks of cooldown left.", 0)


class Volley(Busy, name="volley"):
    """Marks a cannon that has more to fire along its aim. The `cannon` system attaches it."""

    activity = "arriving"

    prefab: str = state("What it fires.", "")
    at: Position = state("Where each starts.", ORIGIN)
    left: int = state("How many are still to come.", 0)
    ticks: int = state("Until the next.", 0)


class Shot(Busy, name="shot"):
    """Carries a piece along its path to a cell. The `shots` system attaches it."""

    activity = "arriving"

    path: list[Position] = state("The bounces still ahead, and last the cell's centre.", [])
    speed: float = state("Units a second.", 0.0)


class Fired(Event, name="fired"):
    """A cannon has fired."""

    cannon: Entity = setting("The entity that fired.")
    piece: Entity = setting("The piece.")
    at: Position = setting("Where it starts.")


class Bounced(Event, name="bounced"):
    """A shot has come off a wall."""

    piece: Entity = setting("The piece.")
    at: Position = setting("Where it turned.")
