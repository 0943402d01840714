"""Input: button presses."""

from components.widgets import Button, Pressed
from engine.inputs import Move, Press
from engine.rules import perform
from engine.system import Phase, System
from engine.world import World
from systems.ui.layout import reachable


class PressButtons(System, name="buttons", phase=Phase.INPUT):
    """Raises `pressed` for a press on a button that is there and enabled, and runs its actions."""

    outlasts_game = True
    prepares = True

    def update(self, world: World) -> None:
        """Handles this tick's presses."""
        for press in world.inputs:
            if not isinstance(press, Press):
                continue
            for placed in reversed(reachable(world)):
                button = placed.widget
                if placed.press == press and isinstance(button, Button):
                    if placed.usable:
                        world.emit(Pressed(widget=placed.name, row=placed.scope.locals.get("row")))
                        perform(button.do, placed.scope)
                    break

    def moves(self, world: World) -> list[Move]:
        """A press on each working button that stays within the game."""
        return [
            (placed.press,)
            for placed in reachable(world)
            if isinstance(placed.widget, Button)
            and not any(action.verb.leaves_game for action in placed.widget.do)
            and placed.usable
        ]
