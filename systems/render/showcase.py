"""Paints glass that has `depth`: a box seen from a little above, out of flat facets and lines.

The pieces stand in a plane just behind its front, which takes up the thickness of the container's
wall. Points are complex numbers, from the middle of the container's opening.
"""

import cmath
import math
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.bodies import Container
from components.looks import Glass, Sphere
from engine.entity import Entity
from engine.transform import RADIUS, SCALE, Floats, X, Y
from engine.units import CLEAR, ORIGIN, Color, Point
from systems.render import painter as flat
from systems.render.painter import Painter
from systems.render.scene import Scene

FRAME = 0.42
"""The share of the wall, on its outside, that the front's edge takes."""
LEEWAY = 0.35
"""The share of it, on its inside, into which art may reach. It leaves room for an outline."""

_NARROWING, _RIM_RISE = 0.62, 0.5  # Of the depth: how far the back's sides and rim move.
_CORNER_FACETS = 6
_SHADOW_FADES = 70.0  # A sphere so far above the floor casts none.
_FLATTEN = 11  # A column of flat.glsl.

_Row = tuple[float, ...]


class Showcase(NamedTuple):
    """All that decides how such a box looks."""

    half: float
    height: float
    corner: float
    wall: float
    depth: float
    tint: Color
    edge: Color
    pane: Color
    floor: Color
    shadow: Color

    @staticmethod
    def of(container: Container, glass: Glass) -> "Showcase":
        """The box of a container. A small one is less deep, so that it keeps a back."""
        depth = min(glass.depth, container.width / 4, container.height / 3)
        form = (container.width / 2, container.height, container.corner, container.wall, depth)
        return Showcase(*form, glass.tint, glass.edge, glass.pane, glass.floor, glass.shadow)

    @property
    def drop(self) -> float:
        """How far the front's rim is below the container's."""
        return min(self.wall, self.depth) * 0.75

    def outlines(self) -> tuple[list[complex], list[complex]]:
        """The front and the back, each from its left rim round the floor to its right one."""
        more, back = self.wall * (1 - FRAME / 2), self.half - self.depth * _NARROWING
        corner = self.corner and self.corner + more
        far_corner = min(self.corner * back / self.half, self.height - self.depth)
        return (
            _outline(self.half + more, self.drop, self.height + more, corner),
            _outline(back, -self.depth * _RIM_RISE, self.height - self.depth, far_corner),
        )


def paint_back(painter: Painter, at: Point, case: Showcase) -> None:
    """Paints what is behind the pieces: floor, sides, back and their edges."""
    with painter.moved(ORIGIN, at, 1, 1):
        painter.flats(_back(case).copy())


def paint_front(painter: Painter, at: Point, case: Showcase) -> None:
    """Paints what is before them: the near rim, and reflections."""
    with painter.moved(ORIGIN, at, 1, 1):
        painter.flats(_front(case).copy())


def paint_shadows(painter: Painter, scene: Scene, owner: Entity, case: Showcase) -> None:
    """Paints an oval on the floor under each sphere, which darkens as the sphere comes down."""
    at = scene.place_of(owner)
    bodies = scene.world.transforms.blended(scene.world.slots_of(Sphere), scene.progress)
    radii = bodies[:, RADIUS] * bodies[:, SCALE]
    low = bodies[:, Y] + radii > at.y + case.height - _SHADOW_FADES
    discs = np.rint(np.array((bodies[:, X], bodies[:, Y], radii)).compress(low, axis=1))
    state = discs.tobytes(), *at, case, *painter.offset, painter.scale
    record = partial(painter.record, _paint_ovals, painter, discs, at, case)
    painter.repeat(scene.kept((paint_shadows, owner.id), state, record))


def _paint_ovals(painter: Painter, discs: Floats, at: Point, case: Showcase) -> None:
    x, y, radii = discs[0] - at.x, discs[1] - at.y, discs[2]
    nearness = 1 - (case.height - y - radii) / _SHADOW_FADES
    room = case.half + case.wall * LEEWAY - case.corner / 2 - np.abs(x)
    if not (cast := (nearness > 0) & (y < case.height) & (room > 0) & (radii > 0)).any():
        return
    half = np.minimum(radii, room)[cast] * 0.85
    rows = np.zeros((len(half), flat.FLAT_COLUMNS))
    rows[:, 0], rows[:, 1] = at.x + x[cast], at.y + case.height - case.drop * 0.3
    rows[:, flat.HALF_SIZE] = rows[:, flat.CORNERS] = half[:, None]
    rows[:, flat.BLUR] = half * 0.7
    rows[:, _FLATTEN] = 1 - np.minimum(0.42, case.drop * 1.1 / half)
    rows[:, flat.FILL] = case.shadow
    rows[:, flat.FILL.stop - 1] *= np.minimum(nearness[cast], 1) ** 2
    rows[:, flat.FILL_TO] = rows[:, flat.FILL]
    painter.flats(rows)


@lru_cache(16)
def _back(case: Showcase) -> Floats:
    front, back = case.outlines()
    edge, pane, shadow = case.edge, case.pane, case.shadow
    left, right, base = back[0], back[-1], max(point.imag for point in back)
    size, corner = complex((right - left).real, base - left.imag), base - back[1].imag
    rows = [_box(left + size / 2, size, 0, pane.faded(0.5), pane, corners=(0, corner))]
    for near, far in zip(pairwise(front), pairwise(back), strict=True):
        way = (near[1] - near[0]) / (abs(near[1] - near[0]) or 1)
        # The left side faces away from the light.
        side = _mixed(case.tint, shadow.faded(0.5), 0.5 if way.imag > 0 else 0).faded(0.8)
        near_color = _mixed(side, case.floor, way.real)
        far_color = _mixed(side.faded(0.5), _mixed(case.floor, shadow, 0.16), way.real)
        rows.append(_facet(near, far, near_color, far_color))
    rows += _streaks(right - size.real * 0.04, size, edge.faded(0.16), ((0.0, 0.1), (0.14, 0.03)))
    joints = (0, -1) if case.corner else (0, 1, 2, 3)
    far_edges, ribs = [*pairwise(back), (right, left)], [(front[i], back[i]) for i in joints]
    rows += [_line(a, b, shadow.faded(0.55), 5.5) for a, b in (far_edges[-1], ribs[0], ribs[-1])]
    rows += [_line(a, b, shadow.faded(0.6), case.wall * FRAME + 3) for a, b in pairwise(front)]
    rows += [_line(a, b, shadow.faded(0.2), 4.5) for a, b in (*far_edges[:-1], *ribs[1:-1])]
    rows += [_line(a, b, edge.faded(0.55), 2) for a, b in (*far_edges[:-1], *ribs[1:-1])]
    rows += [_line(a, b, edge.faded(0.9), 3) for a, b in (far_edges[-1], ribs[0], ribs[-1])]
    return np.array(rows)


@lru_cache(16)
def _front(case: Showcase) -> Floats:
    front, _ = case.outlines()
    left, right, edge = front[0], front[-1], case.edge
    size = complex((right - left).real, case.height - case.drop)
    rows = _streaks(left + size.real * 0.42, size, edge.faded(0.3), ((0.0, 0.035), (0.06, 0.13)))
    top, length = left + complex(case.wall * 1.2, size.imag * 0.3), size.imag * 0.64 - case.corner
    if length > 0:  # A gleam down the lit edge, which passes before the pile.
        rows.append(
            _box(top + length * 0.5j, complex(7, length), 0, edge.faded(0), edge.faded(0.5), (4, 4))
        )
    rows += [
        _line(left + 0.5j, right + 0.5j, case.shadow.faded(0.5), 5.5),
        _line(left, right, edge.faded(0.85), 3),
    ]
    return np.array(rows)


def _streaks(
    start: complex, size: complex, color: Color, bands: tuple[tuple[float, float], ...]
) -> list[_Row]:
    """Slanting reflections that fade on their way down a pane. A band is an offset and a width."""
    fall = min(size.imag * 0.6, size.real * 0.55)
    way, rows = complex(-fall * 0.38, fall), []
    for offset, width in bands:
        top = (start - (offset + width) * size.real, start - offset * size.real)
        rows.append(_facet((top[0] + way, top[1] + way), top, color.faded(0), color))
    return rows


def _outline(half: float, top: float, bottom: float, corner: float) -> list[complex]:
    steps = range(_CORNER_FACETS + 1 if corner else 1)
    centre = complex(half - corner, bottom - corner)
    right = [complex(half, top)]
    right += [centre + cmath.rect(corner, math.pi / 2 * step / _CORNER_FACETS) for step in steps]
    return [-point.conjugate() for point in right] + right[::-1]


def _mixed(first: Color, second: Color, share: float) -> Color:
    return Color(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


def _box(
    centre: complex,
    size: complex,
    angle: float,
    top: Color,
    bottom: Color,
    corners: tuple[float, float] = (0, 0),
    slant: tuple[float, float] = (0, 0),
) -> _Row:
    form = (centre.real, centre.imag, size.real / 2, size.imag / 2, angle, 0, 0, 0, *corners, 0, 0)
    return (*form, *top, *bottom, *CLEAR, *slant, 0, 0)


def _line(start: complex, end: complex, color: Color, width: float) -> _Row:
    length, angle = cmath.polar(end - start)
    return _box((start + end) / 2, complex(length, width), angle, color, color)


def _facet(
    near: tuple[complex, complex], far: tuple[complex, complex], near_color: Color, far_color: Color
) -> _Row:
    """The trapezium between two parallel edges. The far one is on the near one's left hand."""
    length, angle = cmath.polar(near[1] - near[0])
    turn, middle = cmath.rect(1, angle), sum(near) / 2
    apart = (sum(far) / 2 - middle) / turn
    taper = 1 - abs(far[1] - far[0]) / length if length else 0
    centre, size = middle + turn * apart.imag * 0.5j, complex(length, abs(apart.imag))
    return _box(
        centre, size, angle, far_color, near_color, slant=(apart.real / max(size.imag, 1e-3), taper)
    )
