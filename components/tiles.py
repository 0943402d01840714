"""Flat looks for pieces: rounded tiles, and the labels on anything."""

from pathlib import Path
from typing import Annotated, NamedTuple

from components.looks import Sphere
from engine.definition.spec import setting
from engine.definition.values import Fraction, Length, Paint, PictureFile, Position, as_color
from engine.entity import Entity
from engine.expression.fields import ColorExpression, Template, about_it, constant
from engine.expression.scope import Scope
from engine.prefab import Component, Prefab
from engine.units import CLEAR, ORIGIN, WHITE, Color, Point
from engine.world import World

OwnColor = Annotated[ColorExpression, about_it]

_LABEL_SHARE = 0.5  # Of a piece's height.
_PLAIN_SIDE = 48.0  # For a label on what has no size.


class Tile(Component, name="tile"):
    """A flat piece: a rounded square as wide as the entity, a picture, or one on the other."""

    shorthand, incidental = "color", True

    color: OwnColor = setting("Its colour. An expression sees the entity as `it`.", constant(WHITE))
    size: Position | None = setting("Its width and height, in place of twice the radius.", None)
    corner: Fraction = setting("Radius of the corners, as a share of its shorter side.", 0.16)
    depth: Fraction = setting("Height of its darker foot, likewise. At 0 it is flat.", 0.07)
    gloss: Fraction = setting("How much lighter its top is.", 0.18)
    edge: Paint = setting("The colour of a line round it.", CLEAR)
    edge_width: Length = setting("That line's thickness.", 3.0)
    art: PictureFile | None = setting("A picture, centred on it.", None)
    symbol: PictureFile | None = setting("Laid over that for players who ask for symbols.", None)
    poses: dict[str, PictureFile] = setting("Pictures that can stand in for `art`, by name.", {})
    pose: str = setting("Which of those it shows, for `change` to set. Any other word: `art`.", "")
    reach: float = setting("The pictures' width, as a share of the tile's.", 1.0, ge=0.1, le=4)
    box: bool = setting("Whether the square is drawn. If not, `color` is for particles.", True)

    def needs_radius(self) -> bool:
        """Unless it has a size."""
        return self.size is None


class PieceLabel(Component, name="label"):
    """Text on an entity, such as its number or its hit points. It stays upright."""

    shorthand, incidental = "text", True

    text: Annotated[Template, about_it] = setting("Such as `{it.data.hits}`. It shrinks to fit.")
    color: OwnColor = setting("Its colour. An expression sees the entity as `it`.", constant(WHITE))
    size: Length | None = setting("Height of the type. By default, half the piece's.", None, gt=0)
    outline: Paint = setting("Colour of a line round the letters.", Color(0, 0, 0, 0.3))
    offset: Position = setting("Shifts it from the centre.", ORIGIN)


class Lettering(NamedTuple):
    """A label, with its expressions worked out."""

    text: str
    color: Color
    size: float
    room: float
    outline: Color
    offset: Point


class Slab(NamedTuple):
    """A tile, with its expressions worked out. Lengths are in units."""

    color: Color
    size: Point
    corner: float
    depth: float
    gloss: float
    edge: Color
    edge_width: float
    art: Path | None
    symbol: Path | None
    art_width: float


class FlatLook(NamedTuple):
    """What is flat of the look of an entity or a prefab."""

    slab: Slab | None = None
    lettering: Lettering | None = None

    @staticmethod
    def of(owner: Entity | Prefab, scope: Scope) -> "FlatLook":
        """As it is now."""
        tile, label, scope = owner.get(Tile), owner.get(PieceLabel), scope.extended(it=owner)
        side = 2 * (owner.prefab if isinstance(owner, Entity) else owner).radius or _PLAIN_SIDE
        size = (tile and tile.size) or Point(side, side)
        slab = _slab_of(tile, size, scope) if tile else None
        if label is None:
            return FlatLook(slab)
        lettering = Lettering(
            label.text(scope),
            label.color.converted(scope, as_color),
            label.size or min(size) * _LABEL_SHARE,
            size.x * 0.82,
            label.outline,
            label.offset.moved((0, -slab.depth / 2 if slab else 0)),
        )
        return FlatLook(slab, lettering)


def _slab_of(tile: Tile, size: Point, scope: Scope) -> Slab:
    return Slab(
        tile.color.converted(scope, as_color) if tile.box else CLEAR,
        size,
        tile.corner * min(size),
        tile.depth * min(size) * tile.box,
        tile.gloss,
        tile.edge,
        tile.edge_width,
        tile.poses.get(tile.pose, tile.art),
        tile.symbol,
        tile.reach * size.x,
    )


def color_of(world: World, entity: Entity) -> Color:
    """The colour of an entity's sphere or tile."""
    if sphere := entity.get(Sphere):
        return sphere.color
    tile = entity.get(Tile)
    return tile.color.converted(Scope(world, it=entity), as_color) if tile else WHITE
