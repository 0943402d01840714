"""Running the machine's programs: pip, npm, node and the compiler."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from engine.faults import FaultError

NETWORK_ADVICE = "The first export needs the network; later ones do not."
_LINES_SHOWN = 6
_WIDEST_LINE = 200


def run(command: Sequence[str | Path], folder: Path | None = None) -> tuple[bool, str]:
    """Whether a program succeeded, and all that it printed.

    Give the program as `shutil.which` finds it: Windows does not start `npm.cmd` as `npm`.
    """
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        return False, f"{command[0]}: {error.strerror}"
    return result.returncode == 0, result.stdout


def failure(message: str, output: str) -> FaultError:
    """A fault that ends with a program's last words."""
    lines = [line.rstrip()[:_WIDEST_LINE] for line in output.splitlines() if line.strip()]
    return FaultError.at(None, "\n  | ".join([message, *lines[-_LINES_SHOWN:]]))
