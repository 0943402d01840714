"""Reads picture files, with resvg and Pillow."""

import base64
import re
import warnings
from io import BytesIO
from pathlib import Path
from xml.parsers import expat

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from engine.definition.reading import read_text
from engine.definition.tree import MOST_DEPTH
from engine.faults import FaultError, Place
from engine.platform.graphics import Pixels

MOST_SOURCE_PIXELS = 4096 * 4096

_TALLEST = 8
_OUTSIDE_REFERENCE = re.compile(
    r"""href\s*=\s*(["'])(?!#[\w.:-]*\1|data:image/(png|jpe?g);base64,)|<!ENTITY"""
)


def decode(path: Path, width: int) -> Pixels:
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
            return np.asarray(whole.resize((width, height), Image.Resampling.LANCZOS))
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
