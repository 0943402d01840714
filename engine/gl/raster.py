"""Turns picture files into pixels. It needs no GL, so `check` uses it too."""

import math
import re
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from engine.cache import Arrays, cached
from engine.definition.tree import read_text
from engine.faults import FaultError, Place

MOST_WIDTH = 1448
MOST_SOURCE_PIXELS = 4096 * 4096

Pixels = NDArray[np.uint8]
Box = tuple[float, float, float, float]

_OUTSIDE_REFERENCE = re.compile(r"""href\s*=\s*(["'])(?!\s*(#|data:image/(png|jpeg)))|<!ENTITY""")
_RECIPE = b"raster 1"


class Raster(NamedTuple):
    """The part of a picture that is not empty, as premultiplied RGBA with a clear border."""

    pixels: Pixels
    box: Box
    """Its left, top, right and bottom from the picture's centre, in picture widths."""


def raster_width(shown_pixels: float) -> int:
    """How wide to rasterise what is shown so wide.

    Between 1.3 and 1.85 times: one bilinear sample is then both smooth and sharp, without
    mipmaps, and resizing a window seldom needs new pixels.
    """
    return min(MOST_WIDTH, round(2 ** (math.ceil(2 * math.log2(max(shown_pixels, 4) * 1.3)) / 2)))


def rasterise(path: Path, width: int, outline: float = 0.0) -> tuple[Raster, Pixels | None]:
    """A picture, and if asked its silhouette grown by `outline` picture widths, in the same box."""

    def make() -> Arrays:
        margin = math.ceil(outline * width) + 1
        pixels, box = cropped(decode(path, width), margin)
        grown = {"grown": _grown(pixels[..., 3], outline * width)} if outline else {}
        return {"pixels": pixels, "box": np.array(box), **grown}

    arrays = cached(_RECIPE + path.read_bytes() + f"{width} {outline:.4f}".encode(), make)
    left, top, right, bottom = arrays["box"].tolist()
    return Raster(arrays["pixels"], (left, top, right, bottom)), arrays.get("grown")


def decode(path: Path, width: int) -> Image.Image:
    """A picture file at a width, premultiplied."""
    try:
        source = BytesIO(_svg_as_png(path, width)) if path.suffix.lower() == ".svg" else path
        with Image.open(source, formats=("PNG", "JPEG")) as image:
            height = max(1, round(width * image.height / image.width))
            if image.width * image.height > MOST_SOURCE_PIXELS or height > 4 * MOST_WIDTH:
                raise ValueError("it is too large")
            whole = image.convert("RGBA").convert("RGBa")
            return whole.resize((width, height), Image.Resampling.LANCZOS)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise FaultError.at(Place(path), f"This picture cannot be read: {error}.") from error


def _svg_as_png(path: Path, width: int) -> bytes:
    text = read_text(path)
    if outside := _OUTSIDE_REFERENCE.search(text):  # resvg would read any file that is named.
        place = Place(path, text.count("\n", 0, outside.start()) + 1)
        raise FaultError.at(place, "An SVG may not refer to other files. Embed what it needs.")
    return resvg_py.svg_to_bytes(text, width=width, dpi=96, skip_system_fonts=True)


def cropped(image: Image.Image, margin: int) -> tuple[Pixels, Box]:
    """The pixels that are not empty, with a margin, and their box as a `Raster` has it."""
    left, top, right, bottom = image.getchannel(3).getbbox() or (0, 0, 1, 1)
    edges = (left - margin, top - margin, right + margin, bottom + margin)
    x0, y0, x1, y1 = (np.array(edges) - np.tile(image.size, 2) / 2) / image.width
    return np.asarray(image.crop(edges)), (x0, y0, x1, y1)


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
