"""Reads a game's text files."""

import codecs
import json
from pathlib import Path

from engine.definition.packed import unpacked
from engine.definition.tree import Fields
from engine.faults import Fault, FaultError, Place
from engine.storage.baked import baked

MOST_BYTES = 4_000_000


def read_tree(path: Path, slips: list[Fault] | None = None, draft: str | None = None) -> Fields:
    """Reads a YAML file whose top is a map, or a draft of it.

    Faults that it can read past go into `slips`.
    """
    if file := baked(text := read_text(path) if draft is None else draft, ".tree"):
        return unpacked(json.loads(file.read_bytes()), text, path)
    from engine.definition.yaml_reader import parse_tree  # Not every platform has PyYAML.

    return parse_tree(text, path, slips)


def read_text(path: Path) -> str:
    """Reads text as editors save it: UTF-8 with or without a mark, or UTF-16."""
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FaultError.at(Place(path), f"Cannot read this file: {error.strerror}.") from error
    if len(raw) > MOST_BYTES:
        raise FaultError.at(Place(path), f"This file is over the limit of {MOST_BYTES:,} bytes.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(path, raw.count(b"\n", 0, error.start) + 1)
        message = (
            "This is not UTF-8 text. If it is in a legacy code page, such as Windows-1252 or "
            "Shift JIS, nothing tells which. Save the file as UTF-8."
        )
        raise FaultError.at(place, message) from error
