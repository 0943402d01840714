"""How commands speak: JSON, faults, and exit codes."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from engine.faults import Fault, FaultError, MachineError, Place, shown

FAULT, MACHINE = 1, 3


def print_json(value: Any) -> None:
    """Prints the one value that a `--json` command answers with."""
    print(json.dumps(value))


def warn(message: object) -> None:
    """Prints beside the result."""
    print(message, file=sys.stderr)


def fault_json(fault: Fault) -> dict[str, Any]:
    """A fault for tools."""
    place = fault.place
    where = (shown(place.file), place.line, place.column) if place else (None, None, None)
    return dict(zip(("file", "line", "column"), where, strict=True)) | {"message": fault.message}


@contextmanager
def reported(as_json: bool = False) -> Iterator[None]:
    """Ends a command on a user's or the machine's error with a message and its exit code."""
    try:
        yield
    except (FaultError, MachineError, OSError) as error:
        if isinstance(error, FaultError):
            faults = error.faults
        elif isinstance(error, OSError) and error.filename:
            faults = [Fault(f"{error.strerror}.", Place(Path(error.filename)))]
        else:
            faults = [Fault(str(error))]
        warn("\n".join(map(str, faults)))
        if as_json:
            print_json({"faults": [fault_json(fault) for fault in faults]})
        raise typer.Exit(MACHINE if isinstance(error, MachineError) else FAULT) from error
