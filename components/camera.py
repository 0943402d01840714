"""The camera over a board, and the island that it may look at."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.definition.spec import setting, state
from engine.definition.values import Length, Paint, Position, as_color
from engine.prefab import Component
from engine.units import ORIGIN, Point


class Camera(Component, name="camera"):
    """An orthographic view, from a fixed direction, of the entity's square `grid`.

    Zoom and pan move the picture of the whole world. They change no entity's position.
    """

    unhashed = ("heading",)
    adjusted = ("zoom",)

    yaw: float = setting("Degrees that the board is turned.", 45.0, ge=-180, le=180)
    pitch: float = setting("Degrees that it is seen from above.", 45.0, ge=15, le=90)
    zoom: float = setting("The magnification that it is heading for.", 1.0, ge=0.1, le=10)
    least: float = setting("The least zoom.", 0.7, ge=0.1, le=10)
    most: float = setting("The greatest zoom.", 1.7, ge=0.1, le=10)
    reach: Position = setting("How far it can be panned each way.", Point(200, 200))
    sight: Position = setting(
        "How far from the canvas's centre keys may move, each way, before it follows.",
        Point(230, 230),
    )
    anywhere: bool = setting(
        "Whether any drag that picks nothing up pans, and not only one beside the board.", False
    )
    shown: float | None = state("The magnification right now.", None, ge=0, le=100)
    pan: Position = state("How far the board is shifted.", ORIGIN)
    follows: Position | None = state("The point that it is bringing into sight.", None)
    heading: Position | None = state("The pan that `look_at` has sent it toward.", None)
    grip: Position | None = state("Where the pointer last was, while it pans.", None)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError("`most` cannot be below `least`.")
        return self


class Island(Component, name="island"):
    """Draws the entity's square `grid` as tiles on a 3D island, with a sea for a backdrop."""

    shore: Annotated[tuple[Position, ...], Field(min_length=3, max_length=64)] | None = setting(
        "Points of the waterline, from the entity. All of it must be in sight of its middle. "
        "By default it runs round the cells.",
        None,
    )
    margin: float = setting("Without `shore`: cells of land beyond the tiles.", 2.5, ge=1, le=10)
    seed: int = setting("Without `shore`: which bays and capes it has.", 0)
    tiles: tuple[Paint, ...] = setting(
        "Colours that the tiles take in turn.", (as_color("#ffe9b0"),), min_length=1
    )
    grass: Paint = setting("The land's colour.", as_color("#63cf3e"))
    cliff: Paint = setting("The colour of the step up from the beach.", as_color("#c98546"))
    beach: Paint = setting("The beach's colour.", as_color("#ffe3a1"))
    shallows: Paint = setting("The sea's colour at the shore.", as_color("#5cf2df"))
    deep: Paint = setting("Its colour far out.", as_color("#089fe3"))
    swell: Length = setting("The height of the waves.", 4.0, le=40)
