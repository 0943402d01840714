"""What is remembered about a world only in order to draw it: particles, wobbles and entrances."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np

from components.bodies import Touched
from components.cannon import Fired
from components.cues import Burst, Effect, Emitter, Floater, Shake, Slow, Zoom
from components.drag import Hand
from components.grid import Cell, Landed
from components.merge import Merged
from components.models import Figure
from components.moves import Moving
from components.pops import Popped
from components.rail import Reloaded
from components.tiles import FlatLook, Tile
from components.widgets import Dialogs, Style
from engine.easing import eased
from engine.entity import Entity
from engine.events import Event
from engine.loading.definition import Definition
from engine.prefab import Prefab
from engine.transform import X, Y
from engine.units import ORIGIN, TICK, Point, ticks_in
from systems.lens import PLAIN_LENS, Lens, lens_of, lens_on
from systems.render.particles import Spray
from systems.ui.surface import Surface

T = TypeVar("T")

THEME = (
    "sheet",
    "ribbon",
    "well",
    "button",
    "go_button",
    "quiet_button",
    "danger_button",
    "text",
    "left_text",
    "right_text",
    "small_text",
    "bullet",
    "level_number",
)
"""The styles with which a game dresses the menus."""
WOBBLE_SECONDS = 0.45

SLIDE_SECONDS = 0.13
_MOST_FLOATERS = _CALM_PARTICLES = 20
_BIRTH_SECONDS = _SHAKE_SECONDS = 0.3
_COUNT_SECONDS = 0.5
_WOBBLE_SPEED = 220.0  # An impact slower than this shows no wobble.
_HARDEST_SPEED = 1100.0
_SHAKEN_RADII = 6.0  # How far a landing on the grid is felt.
_SLOWING_SECONDS, _ZOOMING_SECONDS = 0.025, 0.06  # For two thirds of the way.
_RELEASE_SECONDS = 0.25


class Wobble(NamedTuple):
    """A sphere's springy answer to an impact, or to being born."""

    since: float
    strength: float
    """From 0 to 1."""
    born: bool = False


class Slide(NamedTuple):
    """What has gone, while it fades: a popped tile, or a part on its way to a merge's result."""

    since: float
    prefab: Prefab
    start: Point
    end: Point
    scale: float
    flat: FlatLook | None
    travel: float = 0.0
    """Seconds that it slides before it fades. At 0 it does both at once."""


class Hold:
    """Numbers that a cue draws away from their rest for a while.

    They close in by a share of what is left, so a cue that comes again and again acts as one.
    """

    def __init__(self, rest: tuple[float, ...], lag: float) -> None:
        self._rest = self._start = self._goal = rest
        self._lag, self._since, self._until = lag, -math.inf, -math.inf

    def draw_to(self, goal: tuple[float, ...], now: float, seconds: float) -> None:
        """Sets out for a goal from wherever they are."""
        self._start, self._goal, self._since, self._until = self.at(now), goal, now, now + seconds

    def at(self, time: float) -> tuple[float, ...]:
        """The numbers at a time."""
        if time >= self._until + _RELEASE_SECONDS:
            return self._rest
        released = eased("in_out", (time - self._until) / _RELEASE_SECONDS)
        left = math.exp(min(0, self._since - time) / self._lag)
        return tuple(
            (goal + (start - goal) * left) * (1 - released) + rest * released
            for start, goal, rest in zip(self._start, self._goal, self._rest, strict=True)
        )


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
        self.sprays: dict[str, Spray] = {}
        self.floaters: list[tuple[float, Floater]] = []
        self.wobbles: dict[int, Wobble] = {}
        self.slides: list[Slide] = []
        self.flat_looks: dict[int, FlatLook] = {}
        """The tile and label that each entity was last painted with."""
        self.aims: dict[Entity, tuple[Prefab, Point]] = {}
        """What each guide of this frame leads, and where to. Tracing it again would be dear."""
        self.reloaded = -np.inf
        self.styles = self.world.definition.all(Style)
        """The menus take the game's, where it has them."""
        self.painted: dict[Hashable, tuple[object, Any]] = {}
        """What is `kept`, each with its state."""
        self._shaken = (-np.inf, 0.0)
        self._pace, self._view = Hold((1,), _SLOWING_SECONDS), Hold((1, 0, 0), _ZOOMING_SECONDS)
        self._drawn = -np.inf
        self._counts: dict[Hashable, tuple[float, float, float]] = {}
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
        before, slot, left = self.world.transforms.before, entity.transform.slot, self.progress - 1
        x, y = at = entity.transform.at
        return at.moved((x - before.item(slot, X), y - before.item(slot, Y)), left)

    def kept(self, key: Hashable, state: object, make: Callable[[], T]) -> T:
        """What `make` gave for a key, for as long as some state stays equal."""
        if (last := self.painted.get(key)) is None or last[0] != state:
            last = self.painted[key] = state, make()
        value: T = last[1]
        return value

    @property
    def tremor(self) -> Point:
        """How far a shake throws the board at this frame."""
        since, strength = self._shaken
        if self.calm or (age := self.time - since) > _SHAKE_SECONDS:
            return ORIGIN
        left = strength * (1 - age / _SHAKE_SECONDS) ** 2
        return Point(left * math.sin(age * 71), left * math.cos(age * 53))

    @property
    def pace(self) -> float:
        """The share of its usual speed at which the world is to be shown."""
        return 1 if self.calm else self._pace.at(self.time)[0]

    @property
    def close_up(self) -> Lens:
        """What a `zoom` does to the camera's picture at this frame."""
        zoom, x, y = self._view.at(self.time)
        return PLAIN_LENS if self.calm or zoom == 1 else Lens(zoom, Point(x, y))

    def counted(self, key: Hashable, goal: float, *, from_zero: bool = False) -> int:
        """A number that runs toward a goal. The first is shown at once, unless `from_zero`."""
        first = 0 if from_zero else goal
        since, start, end = self._counts.setdefault(key, (-np.inf, first, first))
        shown = start + (end - start) * eased("out", (self.time - since) / _COUNT_SECONDS)
        if goal != end:
            # The change came some time after the last frame, which may be long ago in a capture.
            self._counts[key] = (self._drawn, shown, goal)
            return self.counted(key, goal)
        return round(shown)

    def mark_drawn(self) -> None:
        """Notes that a frame is complete."""
        self._drawn = self.time

    def swing_of(self, wobble: Wobble) -> float:
        """A wave from -1 to 1 that dies away."""
        spent = min(1, (self.time - wobble.since) / WOBBLE_SECONDS)
        return 0 if self.calm else math.sin(spent * 3 * math.pi) * (1 - spent) ** 2

    def growth_of(self, wobble: Wobble) -> float:
        """The size of what has just been born: it starts small and overshoots."""
        spent = (self.time - wobble.since) / _BIRTH_SECONDS
        if not wobble.born or self.calm:
            return 1
        return (
            0.55 + 0.45 * eased("out", spent * 2) + 0.2 * math.sin(eased("linear", spent) * math.pi)
        )

    def hear(self, events: Iterable[Event]) -> None:
        """Takes note of a tick's events."""
        now = (self.world.ticks - 1) * TICK
        for event in (*events, *self._emissions()):
            match event:
                case Burst():
                    self._burst(event, now)
                case Shake():
                    since, strength = self._shaken
                    if (
                        event.strength > strength * (1 - (now - since) / _SHAKE_SECONDS)
                        or not strength
                    ):
                        self._shaken = (now, event.strength)
                case Slow():
                    self._pace.draw_to((event.to,), now, event.seconds)
                case Zoom():
                    zoom, shift = lens_on(lens_of(self.world).to_canvas(event.at), event.to)
                    self._view.draw_to((zoom, *shift), now, event.seconds)
                case Floater():
                    self._float(event, now)
                case Touched() if event.speed > _WOBBLE_SPEED:
                    self._strike(event, now)
                case Merged():
                    self._merge(event, now)
                case Popped() if event.piece.prefab.get(Tile):
                    self._fade(event.piece, event.at, now)
                case Landed():
                    self._shake_neighbours(event, now)
                    if event.played and self.world.having(Hand):
                        self.reloaded = now
                case Reloaded() | Fired():
                    self.reloaded = now
        if self.sprays or self.floaters or self.slides or self.wobbles:
            self._forget_what_is_over(now)
        self.opened = {name: self.opened.get(name, now) for name in self.world.shared(Dialogs).open}

    def _forget_what_is_over(self, now: float) -> None:
        self.sprays = {name: spray for name, spray in self.sprays.items() if spray.ends > now}
        self.floaters = [(since, cue) for since, cue in self.floaters if since + cue.seconds > now]
        self.slides = [s for s in self.slides if s.since + s.travel + SLIDE_SECONDS > now]
        self.wobbles = {id: w for id, w in self.wobbles.items() if w.since + WOBBLE_SECONDS > now}

    def _emissions(self) -> Iterator[Burst]:
        for entity, emitter in self.world.query(Emitter):
            if not self.calm and (self.world.ticks + entity.id) % ticks_in(emitter.every) == 0:
                at = entity.transform.at.moved(emitter.offset)
                yield Burst(effect=emitter.effect, at=at, color=None, scale=1)

    def _burst(self, cue: Burst, now: float) -> None:
        """A calm scene does without flashing rings and screens full of particles."""
        effect = self.world.definition.all(Effect)[cue.effect]
        if not (self.calm and (effect.shape == "ring" or effect.count > _CALM_PARTICLES)):
            spray = self.sprays[cue.effect] = self.sprays.get(cue.effect) or Spray(effect)
            spray.add(cue, now, self._random)

    def _float(self, cue: Floater, now: float) -> None:
        """Shows a text, above any young one that is in its way."""
        kept = [entry for entry in self.floaters if not cue.alone or entry[1].style != cue.style]
        for since, other in kept:
            across, down = other.at.minus(cue.at)
            if now - since < 0.3 and abs(across) < 70 and abs(down) < 30 and other.text != cue.text:
                cue = cue.model_copy(update={"at": Point(cue.at.x, other.at.y - 34)})
        self.floaters = [*kept, (now, cue)][-_MOST_FLOATERS:]

    def _merge(self, merged: Merged, now: float) -> None:
        """A result that a board's move has made shows itself, once the parts have arrived."""
        moving = merged.result.get(Moving) if merged.result and merged.result.alive else None
        if moving is None:
            self.wobbles |= {result.id: Wobble(now, 1.0, born=True) for result in merged.results}
        for part in merged.parts:
            self._fade(part, merged.at, now, max(0, 1 - moving.spent) * TICK if moving else 0)

    def _fade(self, gone: Entity, end: Point, now: float, travel: float = 0.0) -> None:
        transform = gone.transform  # Its row is free by now, but nothing has used it yet.
        flat = self.flat_looks.get(gone.id)
        self.slides.append(
            Slide(now, gone.prefab, transform.at, end, transform.scale, flat, travel)
        )

    def _shake_neighbours(self, landing: Landed, now: float) -> None:
        for piece in self.world.having(Cell):
            if piece.get(Figure) and piece is not landing.piece:  # They stand apart.
                continue
            radii = math.dist(piece.transform.at, landing.at) / (piece.prefab.radius or 1)
            if radii < _SHAKEN_RADII:
                self.wobbles.setdefault(piece.id, Wobble(now, 1 - radii / _SHAKEN_RADII))

    def _strike(self, impact: Touched, now: float) -> None:
        """Sets both bodies wobbling. The larger one feels it less."""
        radii = {e.id: e.prefab.radius for e in (impact.a, impact.b) if e.prefab.radius}
        for id, radius in radii.items():
            strength = min(1, impact.speed / _HARDEST_SPEED) * min(radii.values()) / radius
            self.wobbles.setdefault(id, Wobble(now, strength))


class Scenes(dict[Surface, Scene]):
    """A scene for each surface, made when it is first asked for."""

    _dressed_by: object = None

    def __missing__(self, surface: Surface) -> Scene:
        self[surface] = Scene(surface)
        return self[surface]

    def only(self, surfaces: list[Surface]) -> list[Scene]:
        """The scenes of these surfaces. All others are forgotten."""
        for gone in self.keys() - set(surfaces):
            del self[gone]
        first, *others = scenes = [self[surface] for surface in surfaces]
        if self._dressed_by != (first.world.definition, len(others)):
            self._dressed_by = first.world.definition, len(others)
            for scene in scenes:
                scene.styles = {
                    **scene.world.definition.all(Style),
                    **_theme_of(first.world.definition),
                }
                scene.painted.clear()
        return scenes


def _theme_of(definition: Definition) -> dict[str, Style]:
    styles = definition.all(Style)
    return {name: styles[name] for name in THEME if name in styles}
