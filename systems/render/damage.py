"""Finds the parts of a frame that differ from the last, for renderers with no graphics card.

There a pixel is dear, and most of a puzzle game's picture stands still. Areas are rows of left,
top, right and bottom, in canvas units.
"""

from itertools import groupby

import numpy as np

from engine.transform import Floats
from engine.viewport import Viewport
from systems.render import painter as flat
from systems.render import spheres
from systems.render.painter import ProgramName

TILE = 24
"""Pixels. Damage is counted in squares of this side."""
_MOST_SHARE, _MOST_AREAS = 0.8, 60  # Beyond these it is quicker to draw everything.
_PLACE_STEPS, _OTHER_STEPS = 4, 256  # To a unit: a smaller change is not seen.
_BENT: Floats = np.array((-1.2, -1.2, 1.2, 1.2))  # How far glass sees, in its `bend`.
_HASH = np.random.default_rng(0).integers(1, 2**62, 64)


def bounds_of(program: ProgramName, rows: Floats) -> Floats:
    """The area that each instance can touch, less its smooth edge."""
    if program == "glass":  # With all that it can see through itself.
        return rows[:, :4] + rows[:, [4, 5, 4, 5]] + np.abs(rows[:, [6]]) * _BENT
    if program.startswith("sphere"):
        reach = (
            rows[:, [spheres.SIZE]]
            * rows[:, [spheres.REACH]]
            * (1 + np.abs(rows[:, [spheres.SQUASH]]))
        )
    else:
        half, turn = (
            np.abs(rows[:, flat.HALF_SIZE]) + rows[:, [flat.BLUR]] / 2,
            rows[:, [flat.TURN]],
        )
        skewed = 2 * np.abs(rows[:, flat.SKEW]) * half[:, 1]
        widened = np.maximum(-rows[:, flat.TAPER], 0) * half[:, 0]
        half[:, 0] += (skewed + widened) * (rows[:, flat.REGION.stop - 1] == 0)
        reach = half * np.abs(np.cos(turn)) + half[:, ::-1] * np.abs(np.sin(turn))
    return np.concatenate((rows[:, :2] - reach, rows[:, :2] + reach), axis=1)


def overlaps(bounds: Floats, areas: Floats) -> Floats:
    """For each of some bounds, whether it meets each area."""
    a, b = bounds.T[:, :, None], areas.T
    meeting: Floats = (a[0] < b[2]) & (a[1] < b[3]) & (a[2] > b[0]) & (a[3] > b[1])
    return meeting


class Damage:
    """Compares each frame's instances with those of the frame before."""

    def __init__(self) -> None:
        self._known: dict[int, int] | None = None
        self._bounds: Floats = np.zeros((0, 4))

    def areas(
        self, blocks: list[tuple[ProgramName, Floats, Floats]], also: Floats, viewport: Viewport
    ) -> Floats | None:
        """Disjoint areas that hold every change and `also`, or none if all should be drawn.

        A block is a program, its instances and their bounds.
        """
        keys = [key for _, rows, _ in blocks for key in _hashes(rows)]
        bounds = np.concatenate([also[:0], *(bounds for *_, bounds in blocks)])
        before, old_bounds = self._known, self._bounds
        known = self._known = {key: index for index, key in enumerate(keys)}
        self._bounds = bounds
        if before is None:
            return None
        come, gone = (
            [known[k] for k in known.keys() - before],
            [before[k] for k in before.keys() - known],
        )
        changed = np.concatenate((also, bounds[come], old_bounds[gone]))
        if not len(changed):
            return changed
        for program, rows, glass in blocks:
            if program == "glass":  # It shows what is beside it.
                near = overlaps(changed, glass).any(axis=1)
                changed[near] += np.abs(rows[:, 6]).max() * _BENT
        return _tiled(changed, viewport)


def _hashes(rows: Floats) -> list[int]:
    steps = rows * _OTHER_STEPS
    steps[:, :3] *= _PLACE_STEPS / _OTHER_STEPS
    hashes: list[int] = (np.rint(steps).astype(np.int64) @ _HASH[: rows.shape[1]]).tolist()
    return hashes


def _tiled(changed: Floats, viewport: Viewport) -> Floats | None:
    corner, side = np.tile(viewport.to_canvas(0, 0), 2), TILE / viewport.scale
    columns, rows = (-(-pixels // TILE) for pixels in viewport.size)
    spans = np.clip((changed - corner) / side + (0, 0, 1, 1), 0, (columns, rows, columns, rows))
    lines = [0] * rows  # A bit for each tile.
    for left, top, right, bottom in set(map(tuple, spans.astype(int).tolist())):
        for row in range(top, bottom):
            lines[row] |= (1 << right) - (1 << left)
    if sum(line.bit_count() for line in lines) > _MOST_SHARE * columns * rows:
        return None
    areas, top = [], 0
    for line, alike in groupby(lines):
        bottom, edges = top + len(list(alike)), line ^ (line << 1)
        ends = [bit for bit in range(edges.bit_length()) if edges >> bit & 1]
        areas += [
            (left, top, right, bottom) for left, right in zip(ends[::2], ends[1::2], strict=True)
        ]
        top = bottom
    return np.reshape(areas, (-1, 4)) * side + corner if len(areas) <= _MOST_AREAS else None
