"""Low-poly models, assembled from primitives, and the figures that show them.

In a model x is right, y is up and z points at the viewer. It stands on y = 0, and one unit is
the width of the entity that shows it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from components.looks import Sway
from engine.definition.spec import Entry, Spec, setting, state
from engine.definition.tree import place_of
from engine.definition.values import Fraction, OneOrMore, Paint, PictureFile, Position, name_in
from engine.expression.fields import Formula, about_it, name_or_expression
from engine.faults import Fault, FaultError, Place
from engine.loading.definition import Definition
from engine.prefab import Component
from engine.units import ORIGIN

MOST_SOLIDS = 1000
"""In one model, with its copies and all that it uses."""
MOST_NESTING = 8

Reach = Annotated[float, Field(ge=-8, le=8)]
Triple = tuple[Reach, Reach, Reach]
Degrees = tuple[float, float, float]
_LEAST_POINTS = {"lathe": (2, 2), "tube": (2, 3), "slab": (3, 2)}  # And the numbers in each.


def _all_round(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value] * 3


class Solid(Spec):
    """One part of a model. It is sized, turned, moved, and then copied."""

    shape: Literal["ball", "box", "cylinder", "cone", "ring", "lathe", "tube", "slab"] = setting(
        "The first five are one unit wide and centred; a ring lies flat. The rest take `points`.",
        "ball",
    )
    use: Annotated[str, name_in("models")] | None = setting("Another model, not a shape.", None)
    points: tuple[tuple[Reach, ...], ...] = setting(
        "`[radius, y]` of a lathe, `[x, y, z]` along a tube, or `[x, y]` round a slab.",
        (),
        max_length=64,
    )
    curved: bool = setting("Whether a curve joins the points, not straight lines.", False)
    thickness: Annotated[tuple[Reach, ...], OneOrMore] = setting(
        "Of a ring, tube or slab. A tube takes a list, from end to end.", (0.1,), min_length=1
    )
    taper: Reach = setting("A cylinder's top over its bottom.", 1.0)
    round: Reach = setting("Radius of a box's edges, or how far a slab's faces bulge.", 0.02)
    sides: int = setting("Facets round it.", 14, ge=3, le=48)
    smooth: bool = setting("Whether light hides its facets.", True)
    size: Annotated[Triple, BeforeValidator(_all_round), "one number or three"] = setting(
        "Scales it: one number, or one for each axis.", (1.0, 1.0, 1.0)
    )
    turn: Degrees = setting("Degrees about x, y and z; z comes first and y last.", (0, 0, 0))
    at: Triple = setting("Where its origin goes.", (0, 0, 0))
    copies: int = setting("How many there are.", 1, ge=1, le=64)
    spin: Degrees = setting("Turns each copy further, about the model's origin.", (0, 0, 0))
    step: Triple = setting("Moves each copy further.", (0, 0, 0))
    mirror: bool = setting("Whether all is repeated with left and right exchanged.", False)
    color: Paint | None = setting("Its colour. With `use`, it repaints all of that model.", None)
    color_to: Paint | None = setting("The colour at its top, for a gradient.", None)
    gloss: Fraction = setting("Strength of the highlight.", 0.15)
    glow: Fraction = setting("How much it shines by itself.", 0.0)

    @model_validator(mode="after")
    def _has_its_points(self) -> Self:
        least, numbers = _LEAST_POINTS.get(self.shape, (0, 0))
        if len(self.points) < least or any(len(point) != numbers for point in self.points):
            needs = f"{least} or more `points`, each of {numbers} numbers" if least else "no points"
            raise ValueError(f"A {self.shape} takes {needs}.")
        return self


class Assembly(Entry, name="models"):
    """Solids that make one object. One in `models/NAME.yaml` is read when it is first needed."""

    shorthand, has_folder = "parts", True

    parts: list[Solid] = setting("The solids.", min_length=1)
    pitch: float = setting("Degrees that it is seen from above.", 32.0, ge=0, le=90)
    shadow: bool = setting("Whether it casts a shadow on the ground.", True)
    place: Place | None = state("Where it is written.", None, repr=False)

    @classmethod
    def from_node(cls, node: Any) -> "Assembly":
        """Notes its place, since a fault may show only when it is needed."""
        model = cls.model_validate(node)
        model.place = place_of(node.key or node)
        return model

    def renaming(self, names: Mapping[str, str]) -> Self:
        """Of the models that it uses."""
        parts = (p.model_copy(update={"use": names.get(p.use or "", p.use)}) for p in self.parts)
        return self.model_copy(update={"parts": list(parts)})

    @classmethod
    def audit(cls, definition: Definition, names: Sequence[str]) -> Iterator[Fault]:
        """Finds models that use themselves, or are too large."""
        for name in names:
            try:
                models_for(definition.all(cls), name)
            except FaultError as error:
                yield from error.faults


def models_for(models: Mapping[str, Assembly], name: str) -> dict[str, Assembly]:
    """A model and all that it uses. Raises if they lead in a circle, or are too large."""
    needed = layer = {name: models[name]}
    copies, solids = Counter([name]), 0
    for _ in range(MOST_NESTING):
        inner: Counter[str] = Counter()
        for user, model in layer.items():
            for part in model.parts:
                solids += (count := copies[user] * part.copies * (1 + part.mirror))
                inner.update({part.use: count} if part.use else {})
        copies, layer = inner, {used: models[used] for used in inner}
        needed = needed | layer
    if layer:
        message = f"`{name}` uses itself, or models nested over {MOST_NESTING} deep."
        raise FaultError.at(needed[name].place, message)
    if solids > MOST_SOLIDS:
        raise FaultError.at(needed[name].place, f"`{name}` has over {MOST_SOLIDS:,} solids.")
    return needed


class Figure(Component, name="figure"):
    """A model or a picture that stands at the entity. Lower figures hide higher ones."""

    shorthand, incidental = "model", True

    model: Annotated[Formula, name_or_expression("models"), about_it] | None = setting(
        "A model, or an expression about `it`. By default, and in previews of an expression, the "
        "model with the prefab's name.",
        None,
    )
    picture: PictureFile | None = setting("A picture, as wide as the entity, in its place.", None)
    offset: Position = setting("Shifts it.", ORIGIN)
    opacity: Fraction = setting("Below 1, what is behind shows through.", 1.0)
    sway: Sway | None = setting("Keeps it moving.", None)

    def needs_radius(self) -> bool:
        """Always."""
        return True
