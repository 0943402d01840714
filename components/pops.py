"""Pieces that pop."""

from components.busy import Busy
from engine.definition.spec import setting, state
from engine.definition.values import Paint, Position
from engine.entity import Entity
from engine.events import Event


class Popping(Busy, name="popping"):
    """Marks a piece whose turn to pop is coming. The `pop` verb attaches it."""

    activity = "leaving"

    ticks: int = state("Ticks left.", 0)
    order: int = state("How many were ahead of it in its ripple.", 0)


class Popped(Event, name="popped"):
    """A piece has popped. Rules can still read it, and ask for its neighbours."""

    piece: Entity = setting("The piece.")
    at: Position = setting("Where it was.")
    color: Paint = setting("The colour of its sphere or tile.")
    order: int = setting("Its place in the ripple, from 0.")
