"""JSON documents that carry the number of their format."""

import json
from typing import TypeVar

from pydantic import BaseModel


class Stored(BaseModel, defer_build=True, allow_inf_nan=False):
    """Data that is written to a file and must be validated when it comes back."""


class Versioned(Stored):
    """A document whose `format` defaults to the newest that this release knows."""

    format: int


D = TypeVar("D", bound=Versioned)


class NewerFormatError(Exception):
    """A document comes from a later release."""


def parse(kind: type[D], content: bytes) -> D:
    """Reads a document. Raises `NewerFormatError`, or `ValueError` if it is damaged."""
    try:
        data = json.loads(content)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    version = Versioned.model_validate(data).format
    if version > kind.model_fields["format"].default:
        raise NewerFormatError
    return kind.model_validate(data)
