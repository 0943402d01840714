"""The screen that shows while a game's pictures are being made. It needs no shader."""

import numpy as np

from components.about import About
from engine.gl.raster import rasterise
from engine.platform.graphics import Texture
from engine.units import Color
from engine.viewport import Viewport

_SHADE, _BAR_SHADE = 0.6, 0.3  # Of the game's colour.
_FILLED = Color(1, 0.83, 0.37)
_LOGO_WIDTH, _BAR_WIDTH, _BAR_HEIGHT, _GAP = 420, 300, 14, 40


def draw_loading(frame: Texture, viewport: Viewport, about: About, share: float) -> None:
    """A game's logo on its colour, over a bar."""
    ground = np.clip(about.color[:3], 0, 1) * _SHADE
    width, height, gap = (round(side * viewport.scale) for side in (_BAR_WIDTH, _BAR_HEIGHT, _GAP))
    left, middle = (viewport.width - width) // 2, viewport.height // 2
    frame.clear(Color(*ground))
    frame.clear(Color(*ground * _BAR_SHADE), (left, middle - gap, width, height))
    frame.clear(_FILLED, (left, middle - gap, round(width * share), height))
    if about.logo:
        logo = rasterise(about.logo, max(1, round(_LOGO_WIDTH * viewport.scale))).pixels[:middle][
            ::-1
        ]
        opaque = logo + (1 - logo[..., 3:] / 255) * (*ground * 255, 255)
        rows, columns, _ = logo.shape
        if columns <= viewport.width:
            frame.write(
                opaque.astype(np.uint8), ((viewport.width - columns) // 2, middle, columns, rows)
            )
