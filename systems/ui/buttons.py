"""Input: button presses."""

from collections.abc import Iterator
from functools import partial

from components.widgets import Bar, Button, Pressed
from engine.actions import perform, verbs_in
from engine.faults import FaultError
from engine.inputs import Offer, Press, Slide
from engine.system import Phase, System
from engine.variables import Variable
from engine.world import World
from systems.ui.layout import reachable


class PressButtons(System, name="buttons", phase=Phase.INPUT):
    """Raises `pressed` for a press on a button that is there and enabled, and runs its actions.

    It also lets a `bar` be dragged.
    """

    raises = (Pressed,)
    outlasts_game = True

    def update(self, world: World) -> None:
        """Handles this tick's presses."""
        for slide in (given for given in world.inputs if isinstance(given, Slide)):
            _slide(world, slide)
        for count, press in enumerate(given for given in world.inputs if isinstance(given, Press)):
            if count:  # After a stall several come at once, and each must see the last's effect.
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


def _slide(world: World, slide: Slide) -> None:
    for placed in reachable(world):
        if placed.press == slide[:2] and isinstance(bar := placed.widget, Bar) and bar.sets:
            value = round(slide.share * bar.max.number(placed.scope) / bar.step) * bar.step
            if world.definition.all(Variable)[bar.sets].type != "number":
                raise FaultError.at(bar.place, f"`sets` needs a number, which `{bar.sets}` is not.")
            world.variables.set(bar.sets, value)


def _leaves_game(button: Button) -> bool:
    return any(verb.leaves_game for verb in verbs_in(button.do))
