"""How commands speak: JSON, faults, and exit codes."""

import contextlib
import json
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from engine.faults import Fault, FaultError, MachineError, Place, shown
from engine.storage.files import write_atomically
from engine.storage.folders import personal
from engine.terminal import plain
from popdrop import __version__

FAULT, MACHINE, BUG = 1, 3, 4


def report_crash(error: Exception) -> None:
    """Writes a report of a bug in Popdrop, and says where it is."""
    from popdrop.app.recording import CrashError

    recording = error.recording if isinstance(error, CrashError) else None
    cause = (error.__cause__ if isinstance(error, CrashError) else None) or error
    facts = f"Popdrop {__version__}, Python {sys.version}, {sys.platform}\n{sys.argv}\n\n"
    text = facts + "".join(traceback.format_exception(cause))
    warn(f"Popdrop has met an error of its own: {type(cause).__name__}: {cause}")
    name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
    for parent in (personal("reports"), Path(tempfile.gettempdir())):
        with contextlib.suppress(OSError):
            write_atomically(parent / name / "report.txt", text.encode(errors="replace"))
            if recording:
                recording.write(parent / name / "recording.json")
                warn("Your game is saved.")
            warn(f"A report is in {parent / name}. Please send it to the makers.")
            return
    warn(*text.split("\n"))


def print_json(value: Any) -> None:
    """Prints the one value that a `--json` command answers with."""
    print(json.dumps(value))


def say(*lines: object) -> None:
    """Prints the result, for people. Whatever the lines hold stays text."""
    print(_for_terminal(lines), flush=True)


def warn(*lines: object) -> None:
    """Prints beside the result, in the same way."""
    print(_for_terminal(lines), file=sys.stderr)


def _for_terminal(lines: Iterable[object]) -> str:
    """A fault has lines of its own, which are plain already."""
    return "\n".join(str(line) if isinstance(line, Fault) else plain(str(line)) for line in lines)


def fault_json(fault: Fault) -> dict[str, Any]:
    """A fault for tools."""
    return place_json(fault.place) | {"message": fault.message}


def place_json(place: Place | None) -> dict[str, Any]:
    """A place for tools."""
    where = (shown(place.file), place.line, place.column) if place else (None, None, None)
    return dict(zip(("file", "line", "column"), where, strict=True))


@contextlib.contextmanager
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
        warn(*(str(error).split("\n") if isinstance(error, MachineError) else faults))
        if as_json:
            print_json({"faults": [fault_json(fault) for fault in faults]})
        raise SystemExit(MACHINE if isinstance(error, MachineError) else FAULT) from error
