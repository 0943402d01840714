"""Gathering the runtime."""

from dataclasses import dataclass
from pathlib import Path

from popdrop.export.runtime import pins
from popdrop.export.runtime.cffi import fetch_cffi
from popdrop.export.runtime.licences import licences_of
from popdrop.export.runtime.pyodide import fetch_pyodide
from popdrop.export.runtime.wheels import fetch_wheel


@dataclass(frozen=True, slots=True)
class Runtime:
    """What a page needs besides Popdrop. The folders are the cache's: read them only."""

    pyodide: Path
    """The folder of `pyodide.mjs` and the files that it loads."""
    packages: list[Path]
    """One unpacked wheel each, to go on `sys.path`."""
    licences: dict[str, str]
    """The text for each thing bundled, or else its licence's name and source."""


def fetch_runtime(*, physics: bool) -> Runtime:
    """The pinned runtime. Only what the cache lacks needs the network.

    Raises:
        FaultError: Something could not be fetched, built or kept, or has the wrong hash.
    """
    pyodide = fetch_pyodide()
    packages = [fetch_wheel(pin) for pin in pins.WHEELS]
    if physics:
        packages += [fetch_wheel(pins.PYMUNK), fetch_cffi(pyodide)]
    return Runtime(pyodide, packages, licences_of(packages))
