"""Turns picture files into pixels. It needs no GL, so `check` uses it too."""

import base64
import math
import re
import warnings
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from engine.definition.tree import MOST_DEPTH, read_text
from engine.faults import FaultError, Place
from engine.storage.cache import Arrays, cached

MOST_WIDTH = 1448
MOST_SOURCE_PIXELS = 4096 * 4096

Pixels = NDArray[np.uint8]
Box = tuple[float, float, float, float]

_TALLEST = 8
_OUTSIDE_REFERENCE = re.compile(
    r"""href\s*=\s*(["'])(?!#[\w.:-]*\1|data:image/(png|jpe?g);base64,)|<!ENTITY"""
)
_RECIPE = b"raster 4"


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


def raster_width(shown_pixels: float) -> int:
    """How wide to rasterise what is shown so wide.

    Between 1.3 and 1.85 times: one bilinear sample is then both smooth and sharp, without
    mipmaps, and resizing a window seldom needs new pixels.
    """
    return min(MOST_WIDTH, round(2 ** (math.ceil(2 * math.log2(max(shown_pixels, 4) * 1.3)) / 2)))


def rasterise(path: Path, width: int, outline: float = 0.0) -> Raster:
    """A picture, perhaps with its silhouette grown by `outline` picture widths.

    The two share the alpha channel, which saves a lookup for each pixel: the silhouette fills its
    lower half, and the picture's own opacity the upper.
    """

    def make() -> Arrays:
        margin = math.ceil(outline * width) + 1
        pixels, box = cropped(decode(path, width), margin)
        if outline:
            pixels, alpha = pixels.copy(), pixels[..., 3]
            grown = np.where(alpha > 0, 255, _grown(alpha, outline * width))
            pixels[..., 3] = grown // 2 + (alpha.astype(np.uint16) + 1) // 2
        return {"pixels": pixels, "box": np.array(box)}

    try:
        content = path.read_bytes()
    except OSError as error:
        raise FaultError.at(Place(path), f"Cannot read this file: {error.strerror}.") from error
    arrays = cached(_RECIPE + content + f"{width} {outline:.4f}".encode(), make)
    left, top, right, bottom = arrays["box"].tolist()
    return Raster(arrays["pixels"], (left, top, right, bottom))


def decode(path: Path, width: int) -> Image.Image:
    """A picture file at a width, premultiplied."""
    try:
        source = BytesIO(_svg_as_png(path, width)) if path.suffix.lower() == ".svg" else path
        with _opened(source) as image:
            upright = ImageOps.exif_transpose(image)
            height = max(1, round(width * upright.height / upright.width))
            if height > _TALLEST * width + 1:
                raise ValueError(f"it is more than {_TALLEST} times as high as wide")
            if upright.mode.startswith("I"):  # Pillow would clip 16 bits of grey, not scale them.
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            whole = upright.convert("RGBA").convert("RGBa")
            return whole.resize((width, height), Image.Resampling.LANCZOS)
    except UnidentifiedImageError as error:
        raise FaultError.at(Place(path), "This is not a PNG or JPEG picture.") from error
    except (OSError, ValueError, SyntaxError) as error:
        raise FaultError.at(Place(path), f"This picture cannot be read: {error}.") from error


def _opened(source: Path | BytesIO) -> Image.Image:
    """Reads no pixels yet."""
    too_large = ValueError("it has more pixels than the limit of 4096 x 4096")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(source, formats=("PNG", "JPEG"))
    except Image.DecompressionBombError as error:
        raise too_large from error
    if image.width * image.height > MOST_SOURCE_PIXELS:
        image.close()
        raise too_large
    return image


def _svg_as_png(path: Path, width: int) -> bytes:
    import resvg_py

    text = read_text(path)
    if outside := _OUTSIDE_REFERENCE.search(text):  # resvg would read any file that is named.
        place = Place(path, text.count("\n", 0, outside.start()) + 1)
        raise FaultError.at(place, "An SVG may not refer to other files. Embed what it needs.")
    _survey(path, text)
    return resvg_py.svg_to_bytes(
        text.strip(), width=width, height=(_TALLEST + 1) * width, dpi=96, skip_system_fonts=True
    )


def _survey(path: Path, text: str) -> None:
    """Refuses an SVG that is no XML, is nested too deeply, or embeds too large a picture."""
    parser, depth = expat.ParserCreate("utf-8"), 0

    def enter(_tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > MOST_DEPTH:
            raise ValueError(f"it is nested more than {MOST_DEPTH} deep")
        for name, value in attributes.items():
            if name.endswith("href") and value.startswith("data:"):
                _opened(BytesIO(base64.b64decode(value.partition(",")[2]))).close()

    def leave(_tag: str) -> None:
        nonlocal depth
        depth -= 1

    parser.StartElementHandler, parser.EndElementHandler = enter, leave
    try:
        parser.Parse(text.strip().encode(), True)
    except expat.ExpatError as error:
        place, cause = Place(path, error.lineno, error.offset + 1), expat.ErrorString(error.code)
        raise FaultError.at(place, f"This picture cannot be read: {cause}.") from error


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
