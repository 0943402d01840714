"""The window's icon: a desktop build's game, or else Popdrop's own."""

import numpy as np
from PIL import Image

from engine.platform.desktop.pictures import decode
from engine.storage.baked import baked
from engine.storage.folders import bundled

_WIDTHS = (16, 32, 48, 128)


class IconPicture:
    """What `set_icon` needs of a pyglet image. pyglet's own loads codecs, and converts slowly."""

    def __init__(self, image: Image.Image) -> None:
        self.width, self.height = image.size
        self._pixels = np.asarray(image)

    def get_image_data(self) -> "IconPicture":
        """It is its own data."""
        return self

    def get_data(self, channels: str, pitch: int) -> bytes:
        """The pixels with their channels in some order. A positive pitch is from the bottom up."""
        rows = self._pixels[::-1] if pitch > 0 else self._pixels
        return bytes(rows[..., ["RGBA".index(channel) for channel in channels]].tobytes())


def icon_pictures() -> list[IconPicture]:
    """The icon in the sizes of a title bar, a task bar and a window switcher."""
    pixels = decode(baked("icon", ".png") or bundled("data") / "art" / "icon.svg", _WIDTHS[-1])
    whole = Image.frombytes("RGBa", (pixels.shape[1], pixels.shape[0]), pixels.tobytes())
    sizes = ((width, max(1, width * whole.height // whole.width)) for width in _WIDTHS)
    return [IconPicture(whole.resize(s, Image.Resampling.LANCZOS).convert("RGBA")) for s in sizes]
