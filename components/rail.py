"""Aiming along a level rail, and dropping."""

from engine.definition.spec import setting, state
from engine.definition.values import Length, Paint, Position, PrefabName, Seconds
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Expression
from engine.prefab import Component
from engine.units import CLEAR, WHITE


class Rail(Component, name="rail"):
    """Slides left and right with the pointer, and drops what the entity's `supply` holds."""

    over: PrefabName = setting("The entity whose `container` the held piece stays within.")
    cooldown: Seconds = setting("Pause after a drop. A release during it waits for its end.", 0.5)
    jitter: Length = setting("Most that chance shifts a drop, so that no tower is perfect.", 0.6)
    speed: float = setting("Downward speed that a piece starts with.", 0.0, ge=0, le=1e4)
    enabled: Expression = setting("Whether it listens.", ALWAYS)
    aim: float | None = state("The pointer's x, once it has been seen.", None)
    released_at: float | None = state("The x of a release that waits for the cooldown.", None)
    waiting: int = state("Ticks of cooldown left.", 0)


class Guide(Component, name="guide"):
    """A line to where a rail's piece or a cannon's shot will first touch."""

    color: Paint = setting("Its colour.", WHITE)
    width: Length = setting("Its thickness.", 4.0)
    dash: Length = setting("Length of a dash and its gap. 0 is a solid line.", 0.0)
    ghost: bool = setting("Whether a ring marks the landing place.", False)
    seconds: float = setting("How much of a body's arc it shows at most.", 1.0, gt=0, le=3)
    length: Length | None = setting(
        "How long it is at most. One that is cut short has no ring. By default, no limit.", None
    )
    rebound: Length | None = setting("Likewise, how far it goes past a shot's first bounce.", None)
    joins: Paint = setting(
        "Lights the alike pieces that it would join there, more strongly if they are enough.", CLEAR
    )


class Dropped(Event, name="dropped"):
    """A rail has let a piece go."""

    piece: Entity = setting("The piece.")
    at: Position = setting("Where it starts.")


class Reloaded(Event, name="reloaded"):
    """A rail's cooldown is over, and it shows the piece that it now holds."""

    prefab: str = setting("The piece's prefab.")
    at: Position = setting("Where it appears.")
