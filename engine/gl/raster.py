"""Turns picture files into pixels. It needs no GL, so `check` uses it too."""

import json
import math
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from engine.faults import FaultError, Place
from engine.platform import current_platform
from engine.platform.graphics import Pixels
from engine.storage.baked import baked, baked_name
from engine.storage.cache import Arrays, cached
from engine.units import Box

MOST_WIDTH = 1448
PHOTOGRAPHS = "the photographs"
"""The recipe of their index, in an export."""

_RECIPE = b"raster 5"


class Raster(NamedTuple):
    """The part of a picture that is not empty, as premultiplied RGBA with a clear border."""

    pixels: Pixels
    box: Box
    """Its left, top, right and bottom from the picture's centre, in picture widths."""

    @property
    def solid(self) -> Box | None:
        """The part of its box that is opaque, if any is."""
        rows, columns = (self.pixels[..., 3] > 200).nonzero()
        if not len(rows):
            return None
        corner, size = np.array(self.box[:2]), np.subtract(self.box[2:], self.box[:2])
        ends = np.array([(columns.min(), rows.min()), (columns.max(), rows.max())])
        left, top, right, bottom = (
            (corner + size * ends / self.pixels.shape[1::-1]).ravel().tolist()
        )
        return left, top, right, bottom

    @property
    def reach(self) -> float:
        """From the picture's centre to its furthest pixel, in picture widths."""
        (left, top, right, bottom), opaque = self.box, self.pixels[..., 3] > 0
        rows, last = opaque.any(axis=1), opaque.shape[1] - 1
        ends = np.array((opaque.argmax(axis=1), last - opaque[:, ::-1].argmax(axis=1)))
        across = np.abs(left + (right - left) * ends / last).max(axis=0)
        return float(np.hypot(across, np.linspace(top, bottom, len(opaque)))[rows].max(initial=0))


@lru_cache(maxsize=512)
def raster_width(shown_pixels: float) -> int:
    """How wide to rasterise what is shown so wide.

    Between 1.3 and 1.85 times: one bilinear sample is then both smooth and sharp, without
    mipmaps, and resizing a window seldom needs new pixels.
    """
    return min(MOST_WIDTH, round(2 ** (math.ceil(2 * math.log2(max(shown_pixels, 4) * 1.3)) / 2)))


def rasterise(path: Path, width: int, outline: float = 0.0, *, round_: bool = False) -> Raster:
    """A picture, perhaps with its silhouette grown by `outline` picture widths.

    The two share the alpha channel, which saves a lookup for each pixel: the silhouette fills its
    lower half, and the picture's own opacity the upper. A round one is the largest disc that can
    be cut from the picture's middle.
    """

    def make() -> Arrays:
        margin = math.ceil(outline * width) + 1
        whole = _disc(path, width) if round_ else current_platform().picture(path, width)
        pixels, box = cropped(whole, margin)
        if outline:
            pixels, alpha = pixels.copy(), pixels[..., 3]
            grown = np.where(alpha > 0, 255, _grown(alpha, outline * width))
            pixels[..., 3] = grown // 2 + (alpha.astype(np.uint16) + 1) // 2
        return {"pixels": pixels, "box": np.array(box)}

    try:
        content = path.read_bytes()
    except OSError as error:
        raise FaultError.at(Place(path), f"Cannot read this file: {error.strerror}.") from error
    arrays = cached(_RECIPE + content + f"{width} {outline:.4f}{' round' * round_}".encode(), make)
    left, top, right, bottom = arrays["box"].tolist()
    return Raster(arrays["pixels"], (left, top, right, bottom))


def _disc(path: Path, width: int) -> Pixels:
    pixels = current_platform().picture(path, width)
    if len(pixels) < width:
        pixels = current_platform().picture(path, min(MOST_WIDTH, width**2 // len(pixels) + 1))
    side = min(pixels.shape[:2])
    top, left = ((length - side) // 2 for length in pixels.shape[:2])
    offsets = np.arange(side) - (side - 1) / 2
    inside = np.clip(side / 2 - np.hypot(offsets[:, None], offsets), 0, 1)
    square = pixels[top : top + side, left : left + side]
    return np.ascontiguousarray(square * inside[..., None], np.uint8)


def baked_raster(recipe: str, pixels: float) -> Raster | None:
    """A photograph that an export has taken in advance, at up to so many pixels to its unit.

    A page fetches it when it is first asked for, and raises `NotYetError` until it is there.
    """
    if (facts := _photographs().get(baked_name(recipe, ""))) is None:
        return None
    address, left, top, right, bottom, most_width = facts
    width = max(1, min(most_width, round((right - left) * pixels)))
    try:
        kept, box = cropped(current_platform().picture(Path(address), width), 1)
    except FaultError:  # It cannot be fetched, but it can still be made.
        return None
    middle = np.tile((left + right, top + bottom), 2) / 2
    x0, y0, x1, y1 = (np.multiply(box, right - left) + middle).tolist()
    return Raster(kept, (x0, y0, x1, y1))


@cache
def _photographs() -> dict[str, list[Any]]:
    index = baked(PHOTOGRAPHS, ".json")
    return json.loads(index.read_bytes()) if index else {}


def cropped(pixels: Pixels, margin: int) -> tuple[Pixels, Box]:
    """The pixels that are not empty, with a margin, and their box as a `Raster` has it."""
    (height, width), drawn = pixels.shape[:2], pixels[..., 3] > 0
    rows, columns = (np.flatnonzero(drawn.any(axis=axis)) for axis in (1, 0))
    left, top = (int(columns[0]), int(rows[0])) if len(rows) else (0, 0)
    right, bottom = (int(columns[-1]) + 1, int(rows[-1]) + 1) if len(rows) else (1, 1)
    kept = np.pad(pixels[top:bottom, left:right], ((margin, margin), (margin, margin), (0, 0)))
    edges = np.array((left - margin, top - margin, right + margin, bottom + margin))
    x0, y0, x1, y1 = (edges - np.tile((width, height), 2) / 2) / width
    return kept, (x0, y0, x1, y1)


def _grown(alpha: Pixels, distance: float) -> Pixels:
    """The shape dilated by a distance, with a smooth edge.

    A separable distance transform. A partly covered pixel starts with a handicap that, at the
    distance sought, equals its true edge's offset; that keeps the edge free of steps.
    """
    offset = 0.5 - alpha.astype(np.float32) / 255
    squared = np.where(alpha > 8, 2 * distance * offset, np.inf).astype(np.float32)
    for _axis in range(2):
        source, squared = squared, squared.copy()
        for shift in range(1, math.ceil(distance) + 2):
            np.minimum(squared[shift:], source[:-shift] + shift**2, out=squared[shift:])
            np.minimum(squared[:-shift], source[shift:] + shift**2, out=squared[:-shift])
        squared = squared.T
    coverage = np.clip(distance + 0.5 - np.sqrt(np.maximum(squared, 0)), 0, 1)
    return np.ascontiguousarray(coverage * 255, np.uint8)
