"""What is remembered about a world only in order to draw it: particles, wobbles and entrances."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from components.bodies import Touched
from components.cannon import Fired
from components.cues import Burst, Effect, Emitter, Floater
from components.grids import Landed
from components.pieces import Merged
from components.rail import Reloaded
from components.widgets import Dialogs
from engine.entity import Entity, slots
from engine.events import Event
from engine.transform import POSITION
from engine.units import TICK, Point, ticks_in
from systems.render.particles import Spray
from systems.ui.router import Surface

FLOATER_SECONDS = 0.9
WOBBLE_SECONDS = 0.45

_MOST_SPRAYS = 60
_WOBBLE_SPEED = 220.0  # An impact slower than this shows no wobble.
_HARDEST_SPEED = 1100.0
_SHAKEN_RADII = 6.0  # How far a landing on the grid is felt.


class Wobble(NamedTuple):
    """A sphere's jelly-like answer to an impact, or to being born."""

    since: float
    strength: float
    """From 0 to 1."""
    born: bool = False


class Scene:
    """A world with its cosmetic state. It runs on the world's time, so it pauses with it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.world = surface.world
        self.progress = 1.0
        """How far the frame is between the last two ticks."""
        self.calm = False
        """Whether the player asked for less motion."""
        self.symbols = False
        """Whether the player asked for symbols on colours."""
        self.sprays: list[Spray] = []
        self.floaters: list[tuple[float, Floater]] = []
        self.wobbles: dict[int, Wobble] = {}
        self.reloaded = -np.inf
        self.opened: dict[str, float] = dict.fromkeys(self.world.shared(Dialogs).open, -np.inf)
        self._random = np.random.default_rng(0)

    @property
    def time(self) -> float:
        """Seconds of play at this frame."""
        return (self.world.ticks - 1 + self.progress) * TICK

    @property
    def idle_time(self) -> float:
        """The clock of endless movements, which stands still in a calm scene."""
        return 0.0 if self.calm else self.time

    def place_of(self, entity: Entity) -> Point:
        """Where an entity is drawn at this frame."""
        return Point(*self.world.transforms.blended(slots([entity]), self.progress)[0, POSITION])

    def hear(self, events: Iterable[Event]) -> None:
        """Takes note of a tick's events."""
        now = (self.world.ticks - 1) * TICK
        for event in (*events, *self._emissions()):
            match event:
                case Burst():
                    effect = self.world.definition.all(Effect)[event.effect]
                    self.sprays.append(Spray(effect, event, now, self._random))
                case Floater():
                    self.floaters.append((now, event))
                case Touched() if event.speed > _WOBBLE_SPEED:
                    self._strike(event, now)
                case Merged() if event.result:
                    self.wobbles[event.result.id] = Wobble(now, 1.0, born=True)
                case Landed():
                    self._shake_neighbours(event, now)
                case Reloaded() | Fired():
                    self.reloaded = now
        self.sprays = [spray for spray in self.sprays if spray.ends > now][-_MOST_SPRAYS:]
        self.floaters = [entry for entry in self.floaters if entry[0] + FLOATER_SECONDS > now]
        self.wobbles = {id: w for id, w in self.wobbles.items() if w.since + WOBBLE_SECONDS > now}
        self.opened = {name: self.opened.get(name, now) for name in self.world.shared(Dialogs).open}

    def _emissions(self) -> Iterator[Burst]:
        for entity, emitter in self.world.query(Emitter):
            if not self.calm and (self.world.ticks + entity.id) % ticks_in(emitter.every) == 0:
                at = entity.transform.at.moved(emitter.offset)
                yield Burst(effect=emitter.effect, at=at, color=None, scale=1)

    def _shake_neighbours(self, landing: Landed, now: float) -> None:
        for piece in self.world.tagged("cell"):
            radii = math.dist(piece.transform.at, landing.at) / (piece.prefab.radius or 1)
            if radii < _SHAKEN_RADII:
                self.wobbles[piece.id] = Wobble(now, 1 - radii / _SHAKEN_RADII)

    def _strike(self, impact: Touched, now: float) -> None:
        """Sets both bodies wobbling. The larger one feels it less."""
        radii = {e.id: e.prefab.radius for e in (impact.a, impact.b) if e.prefab.radius}
        for id, radius in radii.items():
            strength = min(1, impact.speed / _HARDEST_SPEED) * min(radii.values()) / radius
            self.wobbles.setdefault(id, Wobble(now, strength))


class Scenes(dict[Surface, Scene]):
    """A scene for each surface, made when it is first asked for."""

    def __missing__(self, surface: Surface) -> Scene:
        self[surface] = Scene(surface)
        return self[surface]

    def only(self, surfaces: list[Surface]) -> list[Scene]:
        """The scenes of these surfaces. All others are forgotten."""
        for gone in self.keys() - set(surfaces):
            del self[gone]
        return [self[surface] for surface in surfaces]
