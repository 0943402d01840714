"""Models and islands, photographed in advance: building their meshes in a browser takes seconds."""

import json
from collections.abc import Callable, Iterator

from components.camera import Island
from components.models import Assembly
from engine.faults import MachineError
from engine.gl.raster import PHOTOGRAPHS, Raster
from engine.gl.studio import Studio
from engine.loading.game import Game
from engine.platform import current_platform
from engine.storage.baked import baked_name
from popdrop.app.session import Session
from popdrop.export.art import webp
from popdrop.export.places import BAKED, Archive
from systems.render.island import land_of, site_of
from systems.render.models import portrait, recipe_of

# Pixels to a model's unit, and to a cell: what a phone shows of them when it is zoomed in.
_PIECE_PIXELS, _LARGE_PIXELS, _LAND_PIXELS = 224, 340, 150
_PIECE_RADIUS = 36


def photographs(games: list[Game], publish: Callable[[bytes], str]) -> Archive:
    """Their index. Each is a file of the site, whose address `publish` gives.

    What is missing, as on a machine without GL, the page makes itself.
    """
    try:
        studio = Studio(current_platform().offscreen())
    except MachineError:
        return {}
    index = {
        baked_name(recipe, ""): [
            publish(webp(raster.pixels)),
            *(round(edge, 4) for edge in raster.box),
            raster.pixels.shape[1],
        ]
        for game in games
        for recipe, raster in _of_game(studio, game)
    }
    studio.release()
    return {BAKED / baked_name(PHOTOGRAPHS, ".json"): json.dumps(index).encode()}


def _of_game(studio: Studio, game: Game) -> Iterator[tuple[str, Raster]]:
    taken = set()
    for definition in game.definitions():
        models = definition.all(Assembly)
        parts = {part.use for model in models.values() for part in model.parts}
        for name in list(models):
            prefab, recipe = definition.prefabs.get(name), recipe_of(models, name)
            if recipe not in taken and (prefab or name not in parts):
                taken.add(recipe)
                pixels = (
                    _PIECE_PIXELS if prefab and prefab.radius <= _PIECE_RADIUS else _LARGE_PIXELS
                )
                yield recipe, portrait(studio, models, name, pixels)
        if any(prefab.get(Island) for prefab in definition.prefabs.values()):
            (session := Session(game.in_mode(definition.level.mode), seed=1)).start(definition)
            site = None if definition.header.repeats else site_of(session.world)
            if site and repr(site) not in taken:
                taken.add(repr(site))
                yield repr(site), land_of(studio, site, _LAND_PIXELS)
