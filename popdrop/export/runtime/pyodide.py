"""Pyodide itself: from npm if the machine has it, else from its distribution."""

import shutil
import tarfile
import zlib
from pathlib import Path

from popdrop.export.runtime import distribution, pins
from popdrop.export.runtime.cache import cached_folder, check_hash, entry_name, wrong_hash
from popdrop.export.runtime.programs import NETWORK_ADVICE, failure, run
from popdrop.export.runtime.terminal import progress


def fetch_pyodide() -> Path:
    """The folder of the files that a page loads."""
    return cached_folder(entry_name("pyodide", pins.PYODIDE, *pins.PYODIDE_FILES.values()), _fill)


def _fill(folder: Path, scratch: Path) -> None:
    if npm := shutil.which("npm"):
        files = _from_npm(npm, scratch)
    else:
        files = {name: distribution.download(name, pin) for name, pin in pins.PYODIDE_FILES.items()}
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _from_npm(npm: str, scratch: Path) -> dict[str, bytes]:
    what = f"Pyodide {pins.PYODIDE}"
    options = ("--ignore-scripts", "--loglevel=error", "--fetch-retries=1", "--no-update-notifier")
    with progress(f"Fetching {what}"):
        succeeded, output = run([npm, "pack", f"pyodide@{pins.PYODIDE}", *options], scratch)
        if not succeeded:
            raise failure(f"npm could not fetch {what}. {NETWORK_ADVICE}", output)
    files = {}
    try:
        with tarfile.open(scratch / f"pyodide-{pins.PYODIDE}.tgz") as package:
            for name, pin in pins.PYODIDE_FILES.items():
                member = package.extractfile(f"package/{name}")
                files[name] = member.read() if member else b""
                check_hash(files[name], pin, f"npm's {name}")
    except (tarfile.TarError, zlib.error, EOFError, KeyError, FileNotFoundError) as error:
        raise wrong_hash(f"npm's {what}") from error
    return files
