"""Pictures and fonts in forms that every browser reads as the desktop does."""

import re
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from engine.definition.reading import read_text
from engine.gl.raster import MOST_WIDTH
from engine.platform.desktop.bitmaps import opened
from engine.platform.desktop.pictures import decode
from engine.platform.desktop.svg import self_contained
from engine.platform.graphics import Pixels

_QUALITY, _ALPHA_QUALITY = 76, 72  # The second keeps 32 levels of opacity.
_SHARP_PIXELS = 200_000  # A picture with no more than these loses nothing.
_MEASURE = 1024
_ROOT_TAG = re.compile(r"<([^\s>]+)([^>]*)>")
_SIZE = re.compile(r' (?:width|height)="[^"]*"')


def portable_picture(file: Path) -> bytes:
    """A bitmap as an upright WebP that is no larger than can be shown, or else a plain SVG."""
    if (image := opened(file)) is None:
        return _portable_svg(file).encode()
    with image:
        width = min(MOST_WIDTH, max(image.size))
    pixels = decode(file, width)
    return webp(pixels, lossless=pixels[..., 0].size <= _SHARP_PIXELS)


def webp(pixels: Pixels, *, lossless: bool = False) -> bytes:
    """Premultiplied pixels, compressed."""
    height, width, _ = pixels.shape
    image = Image.frombytes("RGBa", (width, height), np.ascontiguousarray(pixels).tobytes())
    options = {"lossless": lossless, "quality": _QUALITY, "alpha_quality": _ALPHA_QUALITY}
    image.convert("RGBA").save(content := BytesIO(), "WEBP", **options)
    return content.getvalue()


def portable_font(file: Path) -> bytes:
    """A font, or the first of a collection, which no browser takes whole."""
    if not (content := file.read_bytes()).startswith(b"ttcf"):
        return content
    from fontTools.ttLib import TTFont

    TTFont(BytesIO(content), fontNumber=0, recalcTimestamp=False).save(first := BytesIO())
    return first.getvalue()


def _portable_svg(file: Path) -> str:
    """Browsers insist on the namespace, and some give one without a size a size of their own."""
    text = self_contained(read_text(file), file)

    def mend(root: re.Match[str]) -> str:
        name, attributes = root.groups()
        if " xmlns=" not in attributes:
            attributes += ' xmlns="http://www.w3.org/2000/svg"'
        sizes = _SIZE.findall(attributes)
        if " viewBox=" in attributes and (len(sizes) < 2 or "%" in "".join(sizes)):
            height = len(decode(file, _MEASURE))
            attributes = f'{_SIZE.sub("", attributes)} width="{_MEASURE}" height="{height}"'
        return f"<{name}{attributes}>"

    return _ROOT_TAG.sub(mend, text, count=1)
