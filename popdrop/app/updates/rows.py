"""Rows of tables that play has copied into variables and waiting events."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any

from engine.loading.definition import Definition
from engine.variables import Table


def copied_rows(definition: Definition, value: Any) -> dict[str, str]:
    """The table of each row that a value holds unaltered, by the row's digest."""
    tables = definition.all(Table)
    return {
        _digest(record): name
        for record in _records_in(value)
        for name, table in tables.items()
        if table.rows.get(record["name"]) == record
    }


def with_present_rows(definition: Definition, value: Any, copied: Mapping[str, str]) -> Any:
    """An unaltered copy becomes the row as it is now. Any other only gains the new columns."""
    if isinstance(value, list):
        return [with_present_rows(definition, item, copied) for item in value]
    if not isinstance(value, dict):
        return value
    if _is_record(value):
        tables = definition.all(Table).items()
        rows = {name: t.rows[value["name"]] for name, t in tables if value["name"] in t.rows}
        if row := rows.get(copied.get(_digest(value), "")):
            return row
        if len(alike := [row for row in rows.values() if _has_shape_of(row, value)]) == 1:
            value = alike[0] | value
    return {key: with_present_rows(definition, item, copied) for key, item in value.items()}


def _has_shape_of(row: dict[str, Any], record: dict[str, Any]) -> bool:
    """A map of a game's own making may well have a row's name, and little else of it."""
    return 2 * len(row.keys() & record.keys()) > max(2, len(row), len(record))


def _is_record(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("name"), str)


def _records_in(value: Any) -> Iterator[dict[str, Any]]:
    if _is_record(value):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _records_in(item)


def _digest(record: dict[str, Any]) -> str:
    return sha256(json.dumps(record).encode()).hexdigest()[:12]
