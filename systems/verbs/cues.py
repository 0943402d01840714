"""Verbs for what is only seen, heard or felt."""

from typing import Annotated, Any

from components.audio import Sounded
from components.cues import Burst, Floater, Rumble, Shake, Slow, Zoom
from components.widgets import StyleName
from engine.actions import Verb
from engine.definition.spec import setting
from engine.definition.values import as_color, as_number, name_in
from engine.expression.fields import ColorExpression, Expression, Template, constant
from engine.expression.functions import clamp
from engine.expression.scope import Scope
from engine.limits import cut
from engine.units import CANVAS_CENTRE

_WIDEST_PAN = 0.6
_MOST_SPANS = 15
_LONGEST_HOLD = 3


class Cue(Verb):
    """A verb that changes nothing in the game."""

    is_cue = True


class PlaySound(Cue, name="sound"):
    """Plays a sound effect."""

    raises = (Sounded,)
    shorthand = "name"

    name: Annotated[str, name_in("sounds")] = setting("Which sound.")
    pitch: Expression = setting("Multiplies its frequency, from 0.1 to 10.", constant(1))
    volume: Expression = setting("Multiplies its loudness, from 0 to 2.", constant(1))
    at: Expression = setting("Where it comes from.", constant(CANVAS_CENTRE))

    def run(self, scope: Scope) -> None:
        """Raises `sound`."""
        pitch = clamp(self.pitch.number(scope), 0.1, 10)
        volume = clamp(self.volume.number(scope), 0, 2)
        pan = clamp(self.at.point(scope).x / CANVAS_CENTRE.x - 1, -1, 1) * _WIDEST_PAN
        scope.world.emit(Sounded(name=self.name, pitch=pitch, volume=volume, pan=pan))


class ShowBurst(Cue, name="burst"):
    """Shows a burst of particles."""

    raises = (Burst,)
    shorthand = "effect"

    effect: Annotated[str, name_in("effects")] = setting("Which effect.")
    at: Expression = setting("Where.", constant(CANVAS_CENTRE))
    color: ColorExpression | None = setting("A colour in place of the effect's.", None)
    scale: Expression = setting("Multiplies sizes and speeds.", constant(1))

    def run(self, scope: Scope) -> None:
        """Raises `burst`."""
        color = self.color.converted(scope, as_color) if self.color else None
        at, scale = self.at.point(scope), clamp(self.scale.number(scope), 0, 100)
        scope.world.emit(Burst(effect=self.effect, at=at, color=color, scale=scale))


class ShowText(Cue, name="float"):
    """Shows a short text that rises and fades."""

    raises = (Floater,)

    text: Template = setting("Text with `{expressions}`.")
    style: StyleName = setting("Its style.")
    at: Expression = setting("Where it starts.", constant(CANVAS_CENTRE))
    seconds: float = setting("How long it shows.", 0.9, ge=0.1, le=30)
    alone: bool = setting("Whether it replaces those of its style that are showing.", False)

    def run(self, scope: Scope) -> None:
        """Raises `floater`."""
        text, at = self.text(scope), self.at.point(scope)
        scope.world.emit(
            Floater(text=text, at=at, style=self.style, seconds=self.seconds, alone=self.alone)
        )


class ShakeBoard(Cue, name="shake"):
    """Makes the board tremble for a moment, unless the player has asked for less motion."""

    raises = (Shake,)
    shorthand = "strength"

    strength: Expression = setting("The furthest that it is thrown, up to 30 units.", constant(5))

    def run(self, scope: Scope) -> None:
        """Raises `shake`."""
        scope.world.emit(Shake(strength=clamp(self.strength.number(scope), 0, 30)))


class SlowDown(Cue, name="slow"):
    """Shows play in slow motion for a while, unless the player has asked for less motion.

    The ticks are the same, and only come less often. A later `slow` takes over from this one.
    """

    raises = (Slow,)
    shorthand = "to"

    to: Expression = setting("The share of the usual speed, from 0.1 to 1.", constant(0.25))
    seconds: Expression = setting("Seconds of play until it speeds up, up to 3.", constant(0.4))

    def run(self, scope: Scope) -> None:
        """Raises `slow`."""
        seconds = clamp(self.seconds.number(scope), 0, _LONGEST_HOLD)
        scope.world.emit(Slow(to=clamp(self.to.number(scope), 0.1, 1), seconds=seconds))


class ZoomIn(Cue, name="zoom"):
    """Shows a close-up for a while, unless the player has asked for less motion.

    The backdrop dims, and stays where it is, as widgets do. The pointer is read as if there were
    no close-up, so use it while the player only watches. A later `zoom` takes over from this one.
    """

    raises = (Zoom,)
    shorthand = "at"

    at: Expression = setting("The point to close in on.", constant(CANVAS_CENTRE))
    to: Expression = setting("The magnification, from 1 to 4.", constant(2))
    seconds: Expression = setting("Seconds of play until it draws back, up to 3.", constant(0.4))

    def run(self, scope: Scope) -> None:
        """Raises `zoom`."""
        at, to = self.at.point(scope), clamp(self.to.number(scope), 1, 4)
        seconds = clamp(self.seconds.number(scope), 0, _LONGEST_HOLD)
        scope.world.emit(Zoom(at=at, to=to, seconds=seconds))


class RumblePad(Cue, name="rumble"):
    """Rumbles a gamepad, if there is one."""

    raises = (Rumble,)
    shorthand = "seconds"

    seconds: Expression = setting(
        "For how long, up to 5. A list is a pattern: on, off, on and so forth.", constant(0.05)
    )
    strength: Expression = setting("From 0 to 1.", constant(0.6))

    def run(self, scope: Scope) -> None:
        """Raises `rumble` for each pulse."""
        strength = clamp(self.strength.number(scope), 0, 1)
        spans = self.seconds.converted(scope, _as_spans)
        spans = cut(spans, _MOST_SPANS, "times in a rumble", self.seconds.place)
        for index in range(0, len(spans), 2):
            delay = sum(spans[:index])
            scope.world.emit(Rumble(strength=strength, seconds=spans[index], delay=delay))


def _as_spans(value: Any) -> list[float]:
    spans = value if isinstance(value, list) else [value]
    return [clamp(as_number(span), 0, 5) for span in spans]
