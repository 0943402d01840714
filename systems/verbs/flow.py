"""Verbs that steer the course of a game: events, dialogs, the end, and the application."""

from typing import Annotated, Any, Literal, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from components.about import Command, Requested
from components.widgets import Dialogs
from engine.actions import Verb
from engine.definition.checker import Checker
from engine.definition.spec import setting
from engine.definition.tree import Fields
from engine.definition.values import Seconds, name_in
from engine.events import Signal, texts_of
from engine.expression.fields import ALWAYS, Expression, as_template
from engine.expression.scope import Scope
from engine.units import ticks_in
from engine.variables import storable


class Emit(Verb, name="emit"):
    """Raises an event that the game declares, now or later."""

    shorthand = "event"

    event: Annotated[str, name_in("events")] = setting("Which event.")
    values: dict[str, Expression] = setting("A value for each of its fields.", {}, alias="with")
    delay: Seconds = setting("Wait before it comes. A delayed event cannot carry entities.", 0.0)

    @model_validator(mode="wrap")
    @classmethod
    def _with_texts(cls, node: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(node, Fields) or not isinstance(given := node.get("with"), Fields):
            return validate(node)
        checker = Checker.current()
        texts = texts_of(checker.written["events"].get(str(node.get("event"))))
        worded = {k: checker.attempt(as_template, given[k]) or ALWAYS for k in texts if k in given}
        plain = node.omitting("with")
        plain["with"] = given.omitting(*worded)
        emit = validate(plain)
        emit.values |= {str(name): text for name, text in worded.items()}
        return emit

    @model_validator(mode="after")
    def _matches_declaration(self) -> Self:
        if self.event not in Checker.current().written["events"]:
            raise ValueError(f"`{self.event}` is raised by a system. Declare an event of your own.")
        declared = list(Checker.current().events[self.event].fields or ())
        if set(declared) != set(self.values):
            needed = ", ".join(f"`{name}`" for name in declared) or "no values"
            raise ValueError(f"`{self.event}` takes {needed} in `with`.")
        return self

    def run(self, scope: Scope) -> None:
        """Queues it."""
        ticks = ticks_in(self.delay)
        values = {
            name: value.converted(scope, storable) if ticks else value(scope)
            for name, value in self.values.items()
        }
        signal = Signal(name=self.event, values=values)
        if ticks:
            scope.world.postpone(signal, ticks)
        else:
            scope.world.emit(signal)


class End(Verb, name="end"):
    """Wins or loses the level. If both happen in one tick, it is won."""

    shorthand = "outcome"

    outcome: Literal["won", "lost"] = setting("Which.")

    def run(self, scope: Scope) -> None:
        """Gives the verdict."""
        scope.world.end(self.outcome)


class Revive(Verb, name="revive"):
    """Takes a loss back, and leaves all else as it is. Events that were waiting are dropped."""

    def run(self, scope: Scope) -> None:
        """Reopens the level."""
        if scope.world.outcome == "lost":
            scope.world.reopen()


class Open(Verb, name="open"):
    """Opens a dialog, over any others."""

    shorthand = "dialog"

    dialog: Annotated[str, name_in("widgets")] = setting("Which dialog.")

    def run(self, scope: Scope) -> None:
        """Puts it on top."""
        scope.world.shared(Dialogs).bring_up(self.dialog)


class Close(Verb, name="close"):
    """Closes a dialog, or all of them."""

    shorthand = "dialog"

    dialog: Annotated[str, name_in("widgets", also=("top", "all"))] = setting(
        "Which dialog, `top` or `all`.", "top"
    )

    def run(self, scope: Scope) -> None:
        """Takes it away."""
        dialogs = scope.world.shared(Dialogs)
        closing = {"all": dialogs.open, "top": dialogs.open[-1:]}.get(self.dialog, [self.dialog])
        dialogs.open = [name for name in dialogs.open if name not in closing]


class Request(Verb, name="request"):
    """Asks the application for something outside the level, such as a restart."""

    shorthand, leaves_game = "command", True
    raises = (Requested,)

    command: Command = setting("What is wanted.")
    game: Expression | None = setting("In the menus: the id of the game in question.", None)
    level: Expression | None = setting("For `play`: the level's number.", None)
    mode: Expression | None = setting("For `play`: a mode's name, or empty text for none.", None)
    code: Expression | None = setting("For `share`, `send_link` and `play`: a deal's code.", None)

    def run(self, scope: Scope) -> None:
        """Raises `requested`."""
        request = Requested(
            command=self.command,
            game=str(self.game(scope)) if self.game else "",
            level=int(self.level.number(scope)) if self.level else 0,
            mode=str(self.mode(scope)) if self.mode else None,
            code=str(self.code(scope)) if self.code else "",
        )
        scope.world.emit(request)
