"""Input: button presses."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

from components.widgets import Bar, Button, Dialogs, Pressed
from engine.actions import perform, verbs_in
from engine.faults import FaultError
from engine.inputs import Offer, Press, Show, Slide
from engine.system import Phase, System
from engine.variables import Variable
from engine.world import World
from systems.previews import undoable
from systems.ui.layout import Placed, reachable


class PressButtons(System, name="buttons", phase=Phase.INPUT):
    """Raises `pressed` for a press on a button that is there and enabled, and runs its actions.

    It also lets a `bar` be dragged.
    """

    raises = (Pressed,)
    outlasts_game = True

    def update(self, world: World) -> None:
        """Handles this tick's presses."""
        if not world.inputs:
            return
        for show in (given for given in world.inputs if isinstance(given, Show)):
            world.shared(Dialogs).bring_up(show.dialog)
        for slide in (given for given in world.inputs if isinstance(given, Slide)):
            _slide(world, slide)
        for count, press in enumerate(given for given in world.inputs if isinstance(given, Press)):
            if count:  # After a stall several come at once, and each must see the last's effect.
                world.dispatch()
            for placed in reversed(reachable(world)):
                button = placed.widget
                if placed.press == press and isinstance(button, Button):
                    if placed.usable:
                        _press(world, placed, button)
                    break

    def offers(self, world: World) -> Iterator[Offer]:
        """A press on each working button that stays within the game."""
        for placed in reachable(world):
            button = placed.widget
            if placed.usable and isinstance(button, Button) and is_move(button):
                promise = partial(button.appeal.number, placed.scope) if button.appeal else None
                yield Offer((placed.press,), promise)


def _press(world: World, placed: Placed, button: Button) -> None:
    with undoable(world) if is_move(button) else nullcontext():
        world.emit(Pressed(widget=placed.name, row=placed.scope.locals.get("row")))
        perform(button.do, placed.scope)


def _slide(world: World, slide: Slide) -> None:
    for placed in reachable(world):
        if placed.press == slide[:2] and isinstance(bar := placed.widget, Bar) and bar.sets:
            value = round(slide.share * bar.max.number(placed.scope) / bar.step) * bar.step
            if world.definition.all(Variable)[bar.sets].type != "number":
                raise FaultError.at(bar.place, f"`sets` needs a number, which `{bar.sets}` is not.")
            world.variables.set(bar.sets, value)


def is_move(button: Button) -> bool:
    """Whether a press is part of playing the level."""
    verbs = verbs_in(button.do)
    return not (button.aside or any(verb.leaves_game or verb.is_aid for verb in verbs))
