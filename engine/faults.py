"""Errors that a person can act on: each says where, what, and what to do."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from engine.terminal import plain

MOST_CHOICES_LISTED = 8
_WIDEST_EXCERPT = 200


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: Path
    line: int = 1
    column: int = 1
    width: int = 1
    line_text: str = ""

    def __str__(self) -> str:
        return f"{shown(self.file)}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        """The line, with the stretch underlined."""
        skipped = max(0, self.column - _WIDEST_EXCERPT // 2) * (
            len(self.line_text) > _WIDEST_EXCERPT
        )
        text, column = self.line_text[skipped:][:_WIDEST_EXCERPT], self.column - skipped
        margin = f"{self.line:5} | "
        before, stretch = plain(text[: column - 1]), plain(text[column - 1 :][: self.width])
        underline = " " * len(before) + "^" * max(1, len(stretch))
        return f"{margin}{plain(text)}\n{'| ':>{len(margin)}}{underline}"


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with a user's files."""

    message: str
    place: Place | None = None
    warning: bool = False
    """Whether the game is sound all the same."""

    @property
    def headline(self) -> str:
        """The fault on one line, fit for a terminal."""
        message = f"warning: {self.message}" if self.warning else self.message
        return plain(f"{self.place}: {message}" if self.place else message)

    @property
    def brief(self) -> str:
        """The fault with just its file's name, for a screen."""
        place = self.place
        return f"{place.file.name}:{place.line}: {self.message}" if place else self.message

    def __str__(self) -> str:
        if self.place and self.place.line_text.strip():
            return f"{self.headline}\n{self.place.excerpt()}"
        return self.headline


class FaultError(Exception):
    """Faults in a user's files: each once, in reading order."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=_reading_order)
        super().__init__("\n".join(map(str, self.faults)))

    def __reduce__(self) -> tuple[type["FaultError"], tuple[Fault, ...]]:
        return FaultError, tuple(self.faults)  # So that it survives the way from another process.

    @classmethod
    def at(cls, place: Place | None, message: str) -> "FaultError":
        """An error that holds a single fault."""
        return cls(Fault(message, place))

    def placed(self, place: Place | None) -> "FaultError":
        """The same faults, with a place for those that have none."""
        return FaultError(*(replace(fault, place=fault.place or place) for fault in self.faults))

    def moved(self, old: Path, new: Path) -> "FaultError":
        """The same faults, with those in one folder placed in another."""

        def move(fault: Fault) -> Fault:
            if fault.place is None or not fault.place.file.is_relative_to(old):
                return fault
            return replace(
                fault, place=replace(fault.place, file=new / fault.place.file.relative_to(old))
            )

        return FaultError(*map(move, self.faults))


class NotYetError(Exception):
    """Something has been sent for, and is still on its way. Ask again in a later frame."""


class MachineError(Exception):
    """The machine lacks something, such as a display or OpenGL 3.3."""


class NoDisplayError(MachineError):
    """There is no screen to open a window on."""


def hint(wrong: str, known: Iterable[str]) -> str:
    """A sentence to append to a message: the likeliest spelling, or else a short list."""
    choices = list(known)
    composed = unicodedata.normalize("NFC", wrong)
    if any(c != wrong and unicodedata.normalize("NFC", c) == composed for c in choices):
        return " A name looks the same, but one of the two has its accents apart. Retype both."
    if close := get_close_matches(wrong[:80].lower(), choices, n=1):
        return f" Did you mean `{close[0]}`?"
    if 0 < len(choices) <= MOST_CHOICES_LISTED:
        return f" Choose from {', '.join(f'`{choice}`' for choice in choices)}."
    return ""


def shown(path: Path) -> str:
    """A path as a person would type it from the working folder."""
    try:
        return str(path.relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def _reading_order(fault: Fault) -> tuple[str, int, int]:
    place = fault.place
    return (str(place.file), place.line, place.column) if place else ("", 0, 0)
