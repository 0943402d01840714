"""How things are drawn. None of this changes how a game plays."""

import math
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from engine.definition.spec import ConvertedBy, Entry, Section, Spec, setting
from engine.definition.values import (
    Fraction,
    Length,
    Paint,
    PictureFile,
    Position,
    Seconds,
    ShaderFile,
    as_color,
    as_literal,
    as_number,
    name_in,
)
from engine.prefab import Component
from engine.units import BLACK, CLEAR, ORIGIN, WHITE, Color, Point


class Material(Entry, name="materials"):
    """How light and edges look on a sphere. Light comes from the top left."""

    shade: Paint = setting("Multiplies the dark side, by its opacity.", Color(0.3, 0.2, 0.4, 0.5))
    softness: Fraction = setting("0 gives toon bands, 1 a smooth roll of light.", 1.0)
    gloss: Fraction = setting("Strength of the highlight.", 0.5)
    outline: Paint = setting("Colour of the line round the sphere and its art.", BLACK)
    outline_width: Length = setting("Its thickness.", 0.0)
    glow: Paint = setting("Colour of a pulsing halo.", CLEAR)
    core: Paint = setting("Colour of a pulsing light inside it.", CLEAR)
    swirl: float = setting("Degrees a second that its art turns by itself.", 0.0, ge=-1e9, le=1e9)
    tumble: float = setting(
        "Above 0, art and face are wrapped round the ball, and turn in depth by up to so many "
        "degrees as it rolls and moves.",
        0.0,
        ge=0,
        le=60,
    )
    shadow: Paint = setting("Colour of the soft shadow that it casts.", CLEAR)
    shadow_offset: Position = setting("Where the shadow falls.", Point(8, 12))


class Moods(Spec):
    """Faces that stand in for the usual one for a while."""

    blink: PictureFile | None = setting("Shown for a moment now and then.", None)
    wince: PictureFile | None = setting("Shown after a hard impact.", None)
    worry: PictureFile | None = setting("Shown while a zone's alarm is on it.", None)


class Sphere(Component, name="sphere"):
    """A lit ball of the entity's radius. Art and face are centred on it and turn with it."""

    incidental = True

    color: Paint = setting("Its colour, under the art.", WHITE)
    material: Annotated[str, name_in("materials")] | None = setting("Its finish.", None)
    art: PictureFile | None = setting("Lit with the ball. It may stick out.", None)
    photo: PictureFile | None = setting(
        "In place of `art`: fills the ball, and is cut to it.", None
    )
    face: PictureFile | None = setting("Drawn unlit over the art.", None)
    moods: Moods | None = setting("Other faces.", None)
    symbol: PictureFile | None = setting("Its face for players who ask for symbols.", None)
    reach: float = setting("Half the pictures' width, in radii.", 1.5, ge=0.1, le=4)

    @model_validator(mode="after")
    def _has_one_picture(self) -> Self:
        if self.art and self.photo:
            raise ValueError("A sphere takes either `art` or `photo`. A `face` can go over both.")
        return self

    def needs_radius(self) -> bool:
        """Always."""
        return True


class Sway(Spec):
    """A gentle, endless movement that is only drawn."""

    by: Position = setting("Furthest offset, each way.", ORIGIN)
    grow: Fraction = setting("Most that it swells and shrinks, as a share of its size.", 0.0)
    fade: Fraction = setting("Most opacity that it loses.", 0.0)
    seconds: Seconds = setting("Time for one swing there and back.", 2.0, gt=0)

    def at(self, time: float) -> tuple[Point, float, float]:
        """Offset, scale and opacity at a time."""
        wave = math.sin(time * math.tau / self.seconds)
        return ORIGIN.moved(self.by, wave), 1 + self.grow * wave, 1 - self.fade * wave**2


class Picture(Component, name="picture"):
    """A flat picture that moves and turns with the entity."""

    incidental = True

    file: PictureFile = setting("The picture.")
    width: Length = setting("Its width. The height keeps the proportions.", gt=0)
    offset: Position = setting("Shifts its centre.", ORIGIN)
    layer: Literal["back", "front"] = setting("Behind or before the spheres and glass.", "back")
    sway: Sway | None = setting("Keeps it moving.", None)


class Painted(Component, name="paint"):
    """Draws the entity's `body` in a flat colour: a box, a line, or the edges of a polygon."""

    shorthand, incidental = "color", True

    color: Paint = setting("Its colour.", WHITE)
    edge: Paint = setting("The colour of a line round it.", CLEAR)
    edge_width: Length = setting("That line's thickness.", 3.0)
    corner: Length = setting("Radius of a box's corners.", 4.0)


class Glass(Component, name="glass"):
    """Draws the entity's `container` as glass that bends what is behind its walls."""

    tint: Paint = setting("Colour of the walls.", Color(0.85, 0.95, 1.0, 0.35))
    edge: Paint = setting("Colour of the walls' outline.", WHITE)
    pane: Paint = setting("Colour of the clear front.", Color(1.0, 1.0, 1.0, 0.12))
    bend: Length = setting("How far the walls shift what is behind them.", 16.0)
    depth: Length = setting(
        "Above 0 it is a box in perspective, and its floor reaches so far up the screen.", 0.0
    )
    floor: Paint = setting("With `depth`: colour of the floor.", Color(1.0, 1.0, 1.0, 0.45))
    shadow: Paint = setting(
        "With `depth`: colour of the shadows on the floor and along the edges.",
        Color(0.15, 0.1, 0.3, 0.45),
    )


def _as_uniform(node: Any) -> tuple[float, ...]:
    value = as_literal(node)
    if isinstance(value, list):
        return tuple(map(as_number, value))
    return as_color(node) if isinstance(value, str) else (as_number(value),)


class Backdrop(Section, name="backdrop"):
    """A fragment shader behind everything. It also fills the window beside the canvas."""

    shader: ShaderFile = setting("Defines `vec3 backdrop(vec2 at, float time)`.")
    uniforms: dict[str, Annotated[tuple[float, ...], ConvertedBy(_as_uniform), "any value"]] = (
        setting("Numbers, lists and colours (`vec4`) for the shader's uniforms.", {})
    )
    still: bool = setting("Whether it never moves, so that it is drawn only once.", False)
    rate: float = setting(
        "Without a graphics card, how often a second it is drawn.", 15.0, ge=1, le=60
    )
