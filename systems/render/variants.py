"""Picks leaner shader variants for the stretches of a frame where that pays most.

Without a graphics card a pixel costs both sides of every branch: a box takes four times as long
in a shader that could also draw a picture.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from engine.transform import Floats
from systems.render import painter as flat
from systems.render.fitting import PICTURES

VARIANTS = ("flat PLAIN", "flat PICTURES", "sphere PLAIN")
_LEAST_AREA = 5000  # Square units. A smaller stretch is not worth a draw call.


def specialised(
    programs: list[str], batches: list[tuple[Floats, Floats]], spare: int
) -> Iterator[tuple[str, Floats]]:
    """Programs with their instances, in order, with at most `spare` more than there are batches.

    A batch is its instances, and the area that each covers.
    """
    runs = [
        (area, index, start, end, variant)
        for index, (program, batch) in enumerate(zip(programs, batches, strict=True))
        for area, start, end, variant in (_runs(program, *batch) if spare > 0 else ())
    ]
    edges = [{0, len(rows)} for rows, _ in batches]
    variants = {}
    for _, index, start, end, variant in sorted(runs, reverse=True):
        if (calls := len({start, end} - edges[index])) <= spare:
            edges[index] |= {start, end}
            variants[index, start], spare = variant, spare - calls
    for index, (rows, _) in enumerate(batches):
        for start, end in pairwise(sorted(edges[index])):
            yield variants.get((index, start), programs[index]), rows[start:end]


def _runs(program: str, rows: Floats, areas: Floats) -> Iterator[tuple[float, int, int, str]]:
    """The long stretches of instances that one variant can draw."""
    if program == "glass" or areas.sum() < _LEAST_AREA:
        return
    columns = slice(flat.REGION.stop - 1, flat.REGION.stop) if program == "flat" else PICTURES
    pictured = rows[:, columns].max(axis=1) > 0
    starts = [0, *((pictured[1:] != pictured[:-1]).nonzero()[0] + 1).tolist()]
    totals = np.add.reduceat(areas, starts).tolist()
    for area, (start, end) in zip(totals, pairwise([*starts, len(rows)]), strict=True):
        variant = f"{program} {'PICTURES' if pictured[start] else 'PLAIN'}"
        if area >= _LEAST_AREA and variant in VARIANTS:
            yield area, start, end, variant
