"""JSON documents that carry the number of their format."""

import json
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, Field

Migration = Callable[[dict[str, Any]], None]
"""Changes a document of one format, as JSON gives it, into one of the next."""


class Stored(BaseModel, defer_build=True, allow_inf_nan=False):
    """Data that is written to a file and must be validated when it comes back."""


class Versioned(Stored):
    """A document whose `format` defaults to the newest that this release knows."""

    format: int = Field(ge=1)

    migrations: ClassVar[tuple[Migration, ...]] = ()
    """The first takes format 1 to 2, the next 2 to 3, and so on."""


D = TypeVar("D", bound=Versioned)


class NewerFormatError(Exception):
    """A document comes from a later release."""


def format_in(content: bytes) -> int:
    """The format that a document is stored in. Raises `ValueError` if it is damaged."""
    return Versioned.model_validate(json.loads(content)).format


def parse(kind: type[D], content: bytes) -> D:
    """Reads a document of any released format.

    Raises `NewerFormatError`, or `ValueError` if it is damaged.
    """
    try:
        data = json.loads(content)
        stored, newest = Versioned.model_validate(data).format, len(kind.migrations) + 1
        if stored > newest:
            raise NewerFormatError
        for migrate in kind.migrations[stored - 1 :]:
            migrate(data)
    except (RecursionError, LookupError, TypeError, AttributeError) as error:
        raise ValueError("it does not have the shape of its format") from error
    return kind.model_validate(data | {"format": newest})
