"""Reads picture files, whatever their names say that they are."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from engine.definition.reading import read_text
from engine.faults import Fault, FaultError, Place
from engine.platform.desktop.bitmaps import FORMAT_NAMES, opened, upright_rgba
from engine.platform.desktop.svg import self_contained
from engine.platform.desktop.svg_flaws import svg_flaws
from engine.platform.graphics import Pixels

_TALLEST = 8
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, Image.DecompressionBombError)


def decode(path: Path, width: int) -> Pixels:
    """A picture file at a width, premultiplied."""
    try:
        with opened(path) or _drawn(path, width) as image:
            image.draft(None, (2 * width, 2 * width))  # A JPEG can skip detail as it is read.
            upright = upright_rgba(image)
            height = max(1, round(width * upright.height / upright.width))
            if height > _TALLEST * width + 1:
                raise ValueError(f"it is more than {_TALLEST} times as high as wide")
            whole = upright.convert("RGBa")
            return np.asarray(whole.resize((width, height), Image.Resampling.LANCZOS, None, 4))
    except _DAMAGE as error:
        raise FaultError.at(Place(path), f"This picture cannot be read: {error}.") from error


def flaws_of(path: Path) -> list[Fault]:
    """Warnings of what a picture that can be decoded holds, but does not show."""
    if (image := opened(path)) is None:
        return svg_flaws(path, read_text(path))
    with image:
        try:
            moves = image.format != "MPO" and getattr(image, "is_animated", False)  # MPO: a photo.
        except (*_DAMAGE, IndexError):  # There is a second frame, and it is damaged.
            moves = True
    message = "Only the first frame of an animation is drawn."
    return [Fault(message, Place(path), warning=True)] if moves else []


def _drawn(path: Path, width: int) -> Image.Image:
    from engine.platform.desktop.resvg import png_of

    if path.suffix.lower() != ".svg" and b"<svg" not in path.read_bytes():
        raise FaultError.at(Place(path), f"This is not a {FORMAT_NAMES} picture.")
    png = png_of(
        self_contained(read_text(path), path),
        width=width,
        height=(_TALLEST + 1) * width,
        dpi=96,
        skip_system_fonts=True,
        resources_dir=str(path),  # A stray `#id` is tried as a file, and none lies within a file.
    )
    return Image.open(BytesIO(png))
