"""Writes a site to a folder or a zip. Nothing but an earlier export is ever replaced."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from engine.faults import FaultError, Place
from engine.storage.files import write_atomically
from engine.storage.names import leads_outside
from popdrop.export.packing import zipped

RECEIPT = "popdrop-export.json"
"""Lists an export's files."""


def is_zip(target: Path) -> bool:
    """Whether a name asks for a zip."""
    return target.suffix.lower() == ".zip"


def files_of_export(target: Path) -> list[str]:
    """The files of the export in a folder or a zip. None, if it is no export."""
    try:
        if target.is_dir():
            listed = json.loads((target / RECEIPT).read_bytes())["files"]
        else:
            with ZipFile(target) as packed:
                listed = json.loads(packed.read(RECEIPT))["files"]
        return [name for name in listed if not leads_outside(PurePosixPath(name))]
    except (OSError, ValueError, LookupError, TypeError, BadZipFile):
        return []


def refuse_other_things(target: Path) -> None:
    """Raises unless a target is new, an empty folder or an earlier export."""
    fits = target.is_file() if is_zip(target) else target.is_dir()
    empty = target.is_dir() and not any(target.iterdir())
    if target.exists() and not (fits and (empty or files_of_export(target))):
        message = "There is something here that is not an earlier export. Give a new name."
        raise FaultError.at(Place(target), message)


def write_site(site: dict[str, bytes], target: Path) -> None:
    """What someone has added to an earlier export, such as a `.git` folder, stays."""
    refuse_other_things(target)
    if is_zip(target):
        write_atomically(target, zipped(site | {RECEIPT: _receipt(site)}, ZIP_DEFLATED))
        return
    earlier = files_of_export(target)
    write_atomically(target / RECEIPT, _receipt({*earlier, *site}))  # In case this is interrupted.
    for name, content in site.items():  # The page comes after all that it names.
        write_atomically(target / name, content, sync=False)
    for old in (target / name for name in earlier if name not in site):
        if old.parent.resolve().is_relative_to(target.resolve()):
            old.unlink(missing_ok=True)
            with contextlib.suppress(OSError):
                old.parent.rmdir()
    write_atomically(target / RECEIPT, _receipt(site))


def _receipt(names: Iterable[str]) -> bytes:
    return json.dumps({"files": sorted(names)}, indent=0).encode()
