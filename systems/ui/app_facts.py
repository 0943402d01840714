"""Functions through which the menus, which are data like any game, see the application."""

from typing import Any

from engine.expression.functions import function
from engine.prefab import Component
from engine.world import World
from systems.ui.layout import open_dialogs


class AppFacts(Component):
    """Facts that the application keeps up to date. It has no name, so data cannot attach it."""

    games: list[dict[str, Any]] = []
    game: dict[str, Any] | None = None
    fault: str = ""
    unsaved: bool = False
    can_quit: bool = False
    can_edit: bool = False
    editor: dict[str, Any] = {}
    has_address: bool = False
    filmed: float | None = None


@function()
def app(world: World) -> AppFacts:
    """For the menus: the cards of the `games` and of the `game` in play, and how things stand."""
    return world.shared(AppFacts)


@function()
def dialogs(world: World) -> list[str]:
    """The names of the open dialogs, the topmost last."""
    return open_dialogs(world)
