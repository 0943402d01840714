"""Verbs that help a player."""

from components.turns import Hint, History
from engine.actions import Verb
from engine.expression.scope import Scope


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
