"""The icon for a home screen. The menus' page `icon` says how it looks."""

from io import BytesIO

from PIL import Image

from components.widgets import Dialogs
from engine.faults import MachineError
from engine.loading.game import Game
from engine.platform import current_platform
from engine.units import CANVAS_HEIGHT, CANVAS_WIDTH
from engine.viewport import Viewport
from engine.world import World
from popdrop.app.catalogue import Card
from systems.render.renderer import Renderer
from systems.render.scene import Scenes
from systems.ui.app_facts import AppFacts
from systems.ui.surface import Surface

SIZES = (192, 512)


def icons_of(card: Card, menus: Game) -> dict[int, bytes]:
    """A PNG of each size."""
    side = max(SIZES)
    try:
        icon = _drawn(card, menus, side)
    except MachineError:
        icon = Image.new("RGB", (side, side), tuple(round(255 * c) for c in card["color"][:3]))
    files = {size: BytesIO() for size in SIZES}
    for size, file in files.items():
        icon.resize((size, size), Image.Resampling.LANCZOS).quantize().save(
            file, "PNG", optimize=True
        )
    return {size: file.getvalue() for size, file in files.items()}


def _drawn(card: Card, menus: Game, side: int) -> Image.Image:
    """The square in the middle of the canvas."""
    (world := World(menus.level(), seed=0)).begin()
    world.shared(AppFacts).game, world.shared(Dialogs).open = card, ["icon"]
    height = side * CANVAS_HEIGHT // CANVAS_WIDTH
    renderer = Renderer(current_platform().offscreen())
    renderer.draw(Scenes().only([Surface(world)]), Viewport(side, int(height)))
    icon = Image.fromarray(renderer.pixels()[int(height - side) // 2 :][:side])
    renderer.release()
    return icon
