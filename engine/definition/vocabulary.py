"""What the names in an expression mean at load."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from keyword import iskeyword
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from engine.expression.scope import Scope


@dataclass(frozen=True)
class Shape:
    """What is known of a value at load: enough to catch a misspelt field."""

    noun: str = ""
    fields: Mapping[str, "Shape"] | None = None
    item: "Shape | None" = None


ANYTHING = Shape()


Evaluate = Callable[["Scope"], Any]


@dataclass(frozen=True)
class Name:
    """A name that an expression may use, or a whole expression."""

    fetch: Evaluate
    shape: Shape = ANYTHING
    reads: tuple[tuple[str, str], ...] = ()
    """For a whole expression: the outer names that it reads, each with the field taken of it."""
    draws: bool = False
    """For a whole expression: whether it draws on chance."""


class Usable(Protocol):
    """One of a game's `formulas`."""

    parameters: list[str]

    def compiled(self, vocabulary: "Vocabulary") -> Name:
        """Its expression. `vocabulary` is that of the place that uses it."""


@dataclass(frozen=True)
class Vocabulary:
    """The names in force at one place in a definition."""

    names: Mapping[str, Name] = field(default_factory=dict)
    entity: Shape = ANYTHING
    random: bool = False
    """Whether chance may be drawn on. What is merely shown must not use up random numbers."""
    given: frozenset[str] = frozenset()
    """The names that the author has given by `let` or `as`. They hide a prefab's."""
    formulas: Mapping[str, Usable] = field(default_factory=dict)
    inside: tuple[str, ...] = ()
    """The formulas that are being compiled, each for the one before."""
    outermost: "Vocabulary | None" = None
    """The game's own, which this one extends."""

    def knows(self, word: str) -> bool:
        """Whether a word alone is an expression."""
        return word in self.names or word in self.formulas

    def extended(
        self, shapes: Mapping[str, Shape], *, random: bool = False, given: bool = False
    ) -> "Vocabulary":
        """A vocabulary with more local names."""
        local = {name: Name(_local(name), shape) for name, shape in shapes.items()}
        names, own = {**self.names, **local}, self.given.union(shapes if given else ())
        outermost = self.outermost or self
        return replace(
            self, names=names, random=self.random or random, given=own, outermost=outermost
        )


def local_name(name: str) -> str:
    """A word that `let` or `as` may give to a value."""
    if not name.isidentifier():
        raise ValueError(f"`{name}` cannot be a name: use letters, digits and `_`.")
    if iskeyword(name) or name in ("event", "true", "false", "none"):
        raise ValueError(f"`{name}` is a built-in name. Choose another.")
    return str(name)


def _local(name: str) -> Evaluate:
    return lambda scope: scope.locals[name]
