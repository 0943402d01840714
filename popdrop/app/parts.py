"""Registers every part that data can name, and loads games with them."""

import sys
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

import systems.parts  # noqa: F401
from engine.loading.game import Game

PLUGIN_GROUP = "popdrop.plugins"


@cache
def load_parts() -> None:
    """Adds the parts of plug-ins to the built-in ones. A broken plug-in stops no other game."""
    for plugin in entry_points(group=PLUGIN_GROUP):
        try:
            plugin.load()
        except Exception as error:  # It is anybody's code.
            cause = f"{type(error).__name__}: {error}"
            print(f"The plug-in `{plugin.name}` cannot be loaded. {cause}", file=sys.stderr)


def plugin_stamps() -> list[object]:
    """Changes whenever a plug-in is installed, removed or edited."""
    stamps: list[object] = []
    for plugin in entry_points(group=PLUGIN_GROUP):
        file = getattr(sys.modules.get(plugin.module), "__file__", None)
        changed = file and Path(file).exists() and Path(file).stat().st_mtime_ns
        stamps.append((plugin.value, plugin.dist and plugin.dist.version, changed))
    return stamps


def load_game(name: str) -> Game:
    """The game with an id, or in a folder."""
    load_parts()
    return Game.find(name)
