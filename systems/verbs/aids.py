"""Verbs that help a player: to see, to go back, and to find a move."""

from components.turns import Hint, History, Turn
from engine.actions import Verb
from engine.definition.spec import setting
from engine.definition.values import Seconds
from engine.expression.scope import Scope
from engine.units import ticks_in


class Undo(Verb, name="undo"):
    """Takes the last move back, once this tick's rules are through."""

    needs, is_aid = "undo", True

    def run(self, scope: Scope) -> None:
        """Asks for it."""
        scope.world.shared(History).wanted += 1


class Advise(Verb, name="advise"):
    """Looks for a good move while the game goes on, and then shows it."""

    needs, is_aid = "hints", True

    def run(self, scope: Scope) -> None:
        """Asks for it."""
        hint = scope.world.shared(Hint)
        hint.sought, hint.path, hint.marks = True, [], []


class Wait(Verb, name="wait"):
    """Holds the turn up, so that a player can see something. Moves meanwhile are queued."""

    shorthand, needs, is_cue = "seconds", "turns", True

    seconds: Seconds = setting("For how long.", le=60)

    def run(self, scope: Scope) -> None:
        """Sets the count."""
        turn = scope.world.shared(Turn)
        turn.waiting = max(turn.waiting, ticks_in(self.seconds))
