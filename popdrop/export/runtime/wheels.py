"""Python packages through pip, which knows the user's index, proxy and certificates."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from engine.advice import command_line
from engine.faults import FaultError
from popdrop.export.runtime import pins
from popdrop.export.runtime.cache import cached_folder, entry_name, wrong_hash
from popdrop.export.runtime.pins import Pin
from popdrop.export.runtime.programs import NETWORK_ADVICE, failure, run
from popdrop.export.runtime.terminal import progress

# pip compares a platform given like this as plain text, so it need not know of Pyodide.
_FOR_THE_BROWSER = (
    "--only-binary=:all:",
    "--implementation=cp",
    f"--python-version={pins.PYTHON}",
    f"--platform={pins.PLATFORM}",
)


def fetch_wheel(pin: Pin) -> Path:
    """The folder of a wheel for the browser, unpacked."""

    def fill(folder: Path, scratch: Path) -> None:
        with ZipFile(_download(pin, scratch, *_FOR_THE_BROWSER)) as wheel:
            wheel.extractall(folder)

    return cached_folder(entry_name(pin.name, pin.version, pin.sha256), fill)


def download_source(pin: Pin, scratch: Path) -> Path:
    """The archive of a package's source."""
    return _download(pin, scratch, f"--no-binary={pin.name}")


def _download(pin: Pin, scratch: Path, *options: str) -> Path:
    """The hash is pip's to check, because it runs a source package's set-up script."""
    what = f"{pin.name} {pin.version}"
    wanted, target = scratch / "requirements.txt", scratch / "download"
    wanted.write_text(f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}\n", "utf-8")
    quietly = ("--quiet", "--no-input", "--disable-pip-version-check", "--retries=2")
    command = [*_pip(), "download", *quietly, "--no-deps", *options]
    with progress(f"Fetching {what}"):
        succeeded, output = run([*command, "--requirement", wanted, "--dest", target])
        if "DO NOT MATCH THE HASHES" in output:
            raise wrong_hash(f"The download of {what}")
        if not succeeded:
            raise failure(f"pip could not fetch {what}. {NETWORK_ADVICE}", output)
    return next(target.iterdir())


def _pip() -> list[str]:
    if find_spec("pip") and not getattr(sys, "frozen", False):
        return [sys.executable, "-P", "-m", "pip"]  # -P: a game's folder may hold a `pip.py`.
    if program := shutil.which("pip3") or shutil.which("pip"):
        return [program]
    advice = (
        "Install Python, which brings it."
        if getattr(sys, "frozen", False)
        else f"Install it with: {command_line(sys.executable, '-m', 'ensurepip')}"
    )
    raise FaultError.at(None, f"Exporting for the web needs pip, and there is none here. {advice}")
