"""Registers every part that data can name, and loads games with them."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from engine.loading.game import Game

PLUGIN_GROUP = "popdrop.plugins"

_PACKAGES = (
    "components",
    *(f"systems.{name}" for name in ("input", "grid", "physics", "pieces", "flow", "verbs", "ui")),
)


@cache
def load_parts() -> None:
    """Imports the built-in parts and those of plug-ins. Declaring a part registers it."""
    for package in _PACKAGES:
        for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    for plugin in entry_points(group=PLUGIN_GROUP):
        plugin.load()


def load_game(name: str) -> Game:
    """The game with an id, or in a folder."""
    load_parts()
    return Game.find(name)
