"""What validation knows besides the value in hand, and the faults that it has found."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.definition.tree import Fields, Node, Text, place_of
from engine.definition.vocabulary import Shape, Vocabulary
from engine.faults import Fault, FaultError, hint

T = TypeVar("T")

MOST_MAPS = 200_000

_current: ContextVar["Checker"] = ContextVar("checker")

_NEEDS = {
    "float": "a number",
    "finite": "a number",
    "int": "a whole number",
    "bool": "`true` or `false`",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "set": "a list",
    "dict": "a map of `name: value`",
    "model": "a map of `name: value`",
}
_BOUNDS = {"gt": "above", "ge": "at least", "lt": "below", "le": "at most"}


HIDDEN = "engine."
"""Before a built-in name, this reaches it where an author's own name hides it."""


class Preference(NamedTuple):
    """What decides between parts that share a keyword."""

    plugins: frozenset[str] = frozenset()
    """The plug-ins that a game uses. Their parts come first."""
    built_ins: Mapping[str, Collection[str]] | None = None
    """For a game of an earlier format, the keywords that were built in then, by kind of part."""

    def knows(self, noun: str, keyword: str) -> bool:
        """Whether the game's author could have meant a built-in part."""
        return self.built_ins is None or keyword in self.built_ins.get(noun, ())


@dataclass
class Checker:
    """Collects faults, so that one run reports all of them."""

    roots: list[Path] = field(default_factory=list)
    """Folders that files may come from, the game's own first."""
    names: dict[str, Collection[str]] = field(default_factory=dict)
    """The names declared in each section."""
    events: dict[str, Shape] = field(default_factory=dict)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    faults: list[Fault] = field(default_factory=list)
    written: dict[str, Any] = field(default_factory=dict)
    """Each section as it is written, with all inheritance resolved."""
    found: dict[tuple[Path, str, str], Path] = field(default_factory=dict)
    """The files that the definition names, by who sought what on which shelf."""
    listings: dict[Path, Any] = field(default_factory=dict)
    """What is in the folders where files have been sought."""
    sources: list[Path] = field(default_factory=list)
    """The YAML files that it is written in."""
    preference: Preference = field(default_factory=Preference)
    hidden: set[tuple[str, str]] = field(default_factory=set)
    """The built-in `events`, `tags` and `names` that a modder has given a meaning of their own."""
    is_shipped: Callable[[Path], object] = lambda _: False
    _maps: int = 0

    @staticmethod
    def current() -> "Checker":
        """The checker of the enclosing `checking()` block."""
        return _current.get()

    @contextmanager
    def checking(self) -> Iterator["Checker"]:
        """Makes this the current checker, and raises what it has collected at the end."""
        token = _current.set(self)
        self.faults, self.listings = [], {}
        try:
            yield self
        except FaultError as error:
            self.faults += error.faults
        finally:
            _current.reset(token)
        if self.faults:
            raise FaultError(*self.faults)

    @contextmanager
    def speaking(
        self, names: Mapping[str, Shape], *, random: bool = False, given: bool = False
    ) -> Iterator[None]:
        """Lets the expressions inside use more names, and perhaps the random generator."""
        outer = self.vocabulary
        self.vocabulary = outer.extended(names, random=random, given=given)
        try:
            yield
        finally:
            self.vocabulary = outer

    def meant(self, section: str, word: str, written: object) -> str:
        """A word as its file means it. Popdrop's own files never see a modder's names."""
        if (section, word) in self.hidden and (place := place_of(written)):
            return HIDDEN + word if self.is_shipped(place.file) else word
        return word

    def hide(self, section: str, declared: str, written: object = None) -> None:
        """Notes that a name which is declared somewhere takes the place of a built-in one."""
        if not ((place := place_of(written or declared)) and self.is_shipped(place.file)):
            self.hidden.add((section, str(declared)))

    def count(self, node: Node) -> None:
        """Counts a map. Entries that extend each other can double the tree at every level."""
        self._maps += 1
        if self._maps > MOST_MAPS:
            raise FaultError.at(
                node.place, f"With `extends` resolved, there are over {MOST_MAPS:,} maps."
            )

    def report(self, value: object, message: str) -> None:
        """Notes a fault at the place where a value was written."""
        self.faults.append(Fault(message, place_of(value)))

    def attempt(self, convert: Callable[[Any], T], node: Any) -> T | None:
        """Converts a node, or notes why it cannot be."""
        try:
            return convert(node)
        except ValidationError as error:
            errors = error.errors(include_url=False)
            lists = {details["loc"][:-1] for details in errors}
            for details in errors:
                if details["type"] == "too_short" and details["loc"] in lists:
                    continue  # It is so only without its faulty items.
                value = details["input"]
                culprit = value if isinstance(value, Node) else node
                if details["type"] == "missing" and isinstance(value, Fields):
                    culprit = value.key or value
                self.report(culprit, describe(details))
        except ValueError as error:
            self.report(node, str(error))
        return None

    def map_at(self, parent: Fields, key: str) -> Fields:
        """The map under a key: empty if it is missing, blank, or reported as something else."""
        node = parent.get(key)
        if isinstance(node, Fields):
            return node
        if isinstance(node, str | list) and node != "":
            self.report(node, f"`{key}` needs {_NEEDS['dict']}.")
        return Fields().like(parent)


def describe(details: ErrorDetails) -> str:
    """One of pydantic's errors, in a modder's words."""
    kind, value, context = details["type"], details["input"], details.get("ctx", {})
    label = value.label if isinstance(value, Node) else "This"
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        last = details["loc"][-1]
        return f"{label} needs `{last}`." if isinstance(last, str) else f"{label} is too short."
    if kind == "literal_error":
        choices = str(context["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return f"{label} cannot be {worded(value)}.{hint(str(value), choices)}"
    if kind.endswith(("too_short", "too_long")):
        bound = "least" if kind.endswith("short") else "most"
        size = context.get("min_length", context.get("max_length"))
        unit = "letter" if kind.startswith("string") else "valid item"
        return f"{label} needs at {bound} {size} {unit}{'s' * (size != 1)}."
    for bound, words in _BOUNDS.items():
        if bound in context:
            return f"{label} must be {words} {context[bound]:g}, not {value}."
    if needed := _NEEDS.get(kind.split("_")[0]):
        return f"{label} needs {needed}, not {worded(value)}.{_slip(needed, value)}"
    return f"{label}: {details['msg']}."


def worded(value: object) -> str:
    """A value that does not fit, as a message shows it."""
    if isinstance(value, dict | list):
        return "a map" if isinstance(value, dict) else "a list"
    if value is None or value == "":
        return "nothing"
    if isinstance(value, str | int | float):
        return f"`{str(value).lower() if isinstance(value, bool) else value}`"
    noun = type(value).__name__.lower()
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _slip(needed: str, value: object) -> str:
    if needed == "a number" and isinstance(value, Text) and value.replace(",", "", 1).isdigit():
        return " Write decimals with a point, and no thousands separator."
    if needed == "text" and isinstance(value, Fields):
        return " Text that starts with `{` needs quotes around it."
    return ""
