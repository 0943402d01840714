"""The world's side of a hint: it is asked for, arrives as an input, and is shown until a move."""

from components.turns import Advised, Hint
from engine.expression.functions import function
from engine.inputs import Advice
from engine.system import Phase, System
from engine.world import World
from systems.turns.ledger import arrangement


class ShowHints(System, name="hints", phase=Phase.CLEANUP):
    """Shows the move that the verb `advise` has asked for, and raises `advised`."""

    raises = (Advised,)

    def update(self, world: World) -> None:
        """Takes an answer, and puts it away once the board has changed."""
        hint = world.shared(Hint)
        if not (hint.sought or hint.path):
            return
        if hint.path and hint.about != arrangement(world):
            hint.path, hint.marks = [], []
        for given in world.inputs:
            if isinstance(given, Advice) and hint.sought:
                hint.sought, hint.since, hint.about = False, world.ticks, arrangement(world)
                hint.path, hint.marks = list(given.path), list(given.marks)
                world.emit(Advised(found=bool(given.path), hopeless=given.hopeless))


@function()
def advising(world: World) -> bool:
    """Whether a hint is being sought."""
    return world.runs("hints") and world.shared(Hint).sought
