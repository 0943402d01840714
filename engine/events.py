"""Events: what systems saw and what rules react to."""

from typing import Annotated, Any, ClassVar

from engine.definition.registry import Registry
from engine.definition.spec import Entry, Model, setting
from engine.definition.values import OneOrMore
from engine.expression.operators import read


class Event(Model):
    """Something that happened. Declare a kind as `class Merged(Event, name="merged")`."""

    registry: ClassVar[Registry[type["Event"]]] = Registry("event")

    @property
    def topic(self) -> str:
        """The name that rules wait for."""
        return self.keyword


class Declaration(Entry, name="events"):
    """An event of the game's own, which its rules `emit` and wait for."""

    shorthand = "fields"

    fields: tuple[str, ...] = setting("Names of the values that it carries.", ())
    texts: Annotated[tuple[str, ...], OneOrMore] = setting(
        "More of them, which `emit` writes as text with `{expressions}`.", ()
    )


def texts_of(declaration: Any) -> list[str]:
    """The `texts` of an event as it is written."""
    texts = declaration.get("texts", []) if isinstance(declaration, dict) else []
    return [texts] if isinstance(texts, str) else list(texts)


class Signal(Event):
    """An occurrence of an event that the game declares."""

    name: str
    values: dict[str, Any]

    @property
    def topic(self) -> str:
        """The declared name."""
        return self.name

    def read(self, name: str) -> Any:
        """One of the values that it carries."""
        return read(self.values, name)


class Started(Event, name="started"):
    """A level has been set up afresh. Continuing a saved one does not count."""


class Won(Event, name="won"):
    """The level has been won."""


class Lost(Event, name="lost"):
    """The level has been lost."""
