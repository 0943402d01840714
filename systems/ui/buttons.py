"""Input: button presses."""

from collections.abc import Iterator
from functools import partial

from components.widgets import Button, Pressed
from engine.inputs import Offer, Press
from engine.rules import perform
from engine.system import Phase, System
from engine.world import World
from systems.ui.layout import reachable


class PressButtons(System, name="buttons", phase=Phase.INPUT):
    """Raises `pressed` for a press on a button that is there and enabled, and runs its actions."""

    raises = (Pressed,)
    outlasts_game = True

    def update(self, world: World) -> None:
        """Handles this tick's presses."""
        for count, press in enumerate(given for given in world.inputs if isinstance(given, Press)):
            if (
                count
            ):  # After a stall several come at once, and each must see the last one's effect.
                world.dispatch()
            for placed in reversed(reachable(world)):
                button = placed.widget
                if placed.press == press and isinstance(button, Button):
                    if placed.usable:
                        world.emit(Pressed(widget=placed.name, row=placed.scope.locals.get("row")))
                        perform(button.do, placed.scope)
                    break

    def offers(self, world: World) -> Iterator[Offer]:
        """A press on each working button that stays within the game."""
        for placed in reachable(world):
            button = placed.widget
            if placed.usable and isinstance(button, Button) and not _leaves_game(button):
                promise = partial(button.appeal.number, placed.scope) if button.appeal else None
                yield Offer((placed.press,), promise)


def _leaves_game(button: Button) -> bool:
    return any(action.verb.leaves_game for action in button.do)
