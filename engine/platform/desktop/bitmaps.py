"""Reads pictures that are made of pixels, with Pillow."""

import warnings
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.PngImagePlugin import PngImageFile

MOST_MEGAPIXELS = 51
"""A phone's "50 megapixels" are up to 50.4."""
FORMAT_NAMES = "PNG, JPEG, WebP, GIF, AVIF, BMP or SVG"

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP")  # Some others would run a program.
_GREY_STEPS = {"L;2": 85, "L;4": 17}


def opened(source: Path | BytesIO) -> Image.Image | None:
    """The picture, if Pillow knows it as one. It reads no pixels yet."""
    too_large = ValueError(f"it has more pixels than the limit of {MOST_MEGAPIXELS} megapixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(source, formats=_FORMATS)
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        raise too_large from error
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        image.close()
        raise too_large
    return image


def upright_rgba(image: Image.Image) -> Image.Image:
    """The first frame of a picture that has just been opened, as a viewer would show it."""
    _rescale_clear_color(image)
    with warnings.catch_warnings(action="ignore"):  # Cameras write all sorts of EXIF.
        ImageOps.exif_transpose(image, in_place=True)
    if not image.mode.startswith("I"):
        return image if image.mode == "RGBA" else image.convert("RGBA")
    grey = np.asarray(image)  # Pillow would clip 16 bits of grey, not scale them.
    alpha = (grey != image.info.get("transparency")) * np.uint8(255)
    return Image.fromarray(np.dstack(((grey >> 8).astype(np.uint8), alpha))).convert("RGBA")


def _rescale_clear_color(image: Image.Image) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not the colour that stands for transparent."""
    if not isinstance(image, PngImageFile) or not image.tile or "transparency" not in image.info:
        return
    clear, stored_as = image.info["transparency"], str(image.tile[0].args)
    if stored_as in _GREY_STEPS:
        image.info["transparency"] = clear * _GREY_STEPS[stored_as]
    elif stored_as == "RGB;16B":
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
