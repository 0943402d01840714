"""Cues: events that ask for something to be seen or felt. Play never depends on them."""

from typing import Annotated, Literal

from pydantic import Field

from engine.definition.spec import Entry, setting
from engine.definition.values import Length, OneOrMore, Paint, PictureFile, Position, name_in
from engine.events import Event
from engine.prefab import Component
from engine.units import ORIGIN, WHITE

Span = Annotated[
    tuple[Annotated[float, Field(ge=0, le=1e5)], ...], OneOrMore, Field(min_length=1, max_length=2)
]
"""A number, or the least and the most of a random one."""


class Effect(Entry, name="effects"):
    """A burst of particles."""

    shape: Literal["drop", "confetti", "ring"] = setting("What each looks like.", "drop")
    picture: PictureFile | None = setting("A picture in place of the shape.", None)
    count: int = setting("How many.", 12, ge=1, le=1000)
    colors: Annotated[tuple[Paint, ...], OneOrMore] = setting(
        "Picked at random, unless the burst gives one.", (WHITE,), min_length=1
    )
    size: Span = setting("Radius at the start.", (4.0, 8.0))
    end_size: float = setting("What the radius ends up multiplied by.", 0.0, ge=0, le=100)
    life: Span = setting("Seconds that each lasts.", (0.4, 0.7))
    speed: Span = setting("Units a second at the start.", (100.0, 300.0))
    direction: float = setting("Degrees clockwise from straight up.", 0.0)
    spread: float = setting("Degrees of the fan around that direction.", 360.0, ge=0, le=360)
    offset: Length = setting("How far along its way each starts.", 0.0)
    area: Position = setting("Width and height over which they start.", ORIGIN)
    gravity: float = setting("Units a second squared, downward.", 0.0, ge=-1e9, le=1e9)
    drag: float = setting("How quickly they slow down, a second.", 0.0, ge=0, le=30)
    front: bool = setting("Whether it flies in front of the widgets.", False)


class Shake(Event, name="shake"):
    """The board is to tremble."""

    strength: float = setting("The furthest that it is thrown, in units.")


class Slow(Event, name="slow"):
    """Play is to be shown in slow motion."""

    to: float = setting("The share of its usual speed.")
    seconds: float = setting("For how many seconds of play.")


class Zoom(Event, name="zoom"):
    """A part of the board is to be shown in close-up."""

    at: Position = setting("The point to close in on.")
    to: float = setting("The magnification.")
    seconds: float = setting("For how many seconds of play.")


class Emitter(Component, name="emitter"):
    """Gives off bursts of an effect for as long as the entity is there."""

    effect: Annotated[str, name_in("effects")] = setting("Which effect.")
    offset: Position = setting("Where, from the entity's centre.", ORIGIN)
    every: float = setting("Seconds between bursts.", 0.2, ge=0.05)


class Burst(Event, name="burst"):
    """Particles are to fly."""

    effect: str = setting("Which effect.")
    at: Position = setting("Where.")
    color: Paint | None = setting("A colour in place of the effect's.")
    scale: float = setting("Multiplies sizes and speeds.")


class Floater(Event, name="floater"):
    """A short text is to rise and fade."""

    text: str = setting("The text.")
    at: Position = setting("Where it starts.")
    style: str = setting("Its style.")
    seconds: float = setting("How long it shows.")
    alone: bool = setting("Whether it replaces those of its style.")


class Rumble(Event, name="rumble"):
    """A gamepad is to shake."""

    strength: float = setting("From 0 to 1.")
    seconds: float = setting("For how long.")
    delay: float = setting("Seconds until it starts.", 0.0)
