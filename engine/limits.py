"""Limits past which a game goes on with less, and a warning that names the limit."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from engine.faults import Fault, Place

Cuttable = TypeVar("Cuttable", str, list[Any])

_collected: ContextVar[list[Fault] | None] = ContextVar("cuts", default=None)
_told: set[Fault] = set()


def cut(whole: Cuttable, most: int, what: str, place: Place | None = None) -> Cuttable:
    """The first so many of something, with a warning if that is not all."""
    if len(whole) <= most:
        return whole
    warn_of_cut(f"This is over the limit of {most:,} {what}. The rest is left out.", place)
    return whole[:most]


def warn_of_cut(message: str, place: Place | None = None) -> None:
    """Tells whoever collects cuts, or else the terminal, once: a frame would repeat it."""
    warning = Fault(message, place, warning=True)
    if (collected := _collected.get()) is not None:
        collected.append(warning)
    elif warning not in _told:
        _told.add(warning)
        print(warning, file=sys.stderr)


@contextmanager
def collecting_cuts(warnings: list[Fault]) -> Iterator[None]:
    """Has the warnings of a block added to a list."""
    token = _collected.set(warnings)
    try:
        yield
    finally:
        _collected.reset(token)
