"""Aiming by angle, and shots that fly along a traced path."""

from engine.definition.spec import setting, state
from engine.definition.values import Position
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Expression
from engine.prefab import Component


class Cannon(Component, name="cannon"):
    """Turns toward the pointer, and fires what the entity's `supply` holds.

    The entity's angle is the aim: 0 is straight up. A release below the entity cancels.
    """

    lowest: float = setting("Least degrees above level.", 10.0, ge=1, le=90)
    speed: float = setting("Units a second that a shot leaves with.", 1500.0, ge=10, le=1e5)
    enabled: Expression = setting("Whether it fires. It always turns.", ALWAYS)
    aiming: bool = state("Whether the pointer is where a release would fire.", True)


class Shot(Component, name="shot"):
    """Carries a piece along its path to a cell. The `shots` system attaches it."""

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
