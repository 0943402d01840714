"""Writes an export to a folder or a zip. Nothing but an earlier export is ever replaced."""

import contextlib
import json
import os
from collections.abc import Callable, Collection, Iterable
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
    """Writes its files in their order, so that the page comes after all that it names."""
    refuse_other_things(target)
    if is_zip(target):
        write_atomically(target, zipped(site | {RECEIPT: receipt(site)}, ZIP_DEFLATED))
    else:
        fill(target, site, lambda name: write_atomically(target / name, site[name], sync=False))


def fill(target: Path, names: Collection[str], write: Callable[[str], None]) -> None:
    """Has each file written. What someone has added to an earlier export, such as `.git`, stays."""
    earlier = set(files_of_export(target))
    gone = [target / name for name in earlier.difference(names)]
    for path in (target / name for name in names if name not in earlier):
        # Where case does not count, this may be one of the earlier files.
        if os.path.lexists(path) and not any(_is_same(path, old) for old in gone):
            message = "The export needs this name, and it is not of the earlier one. Move it away."
            raise FaultError.at(Place(path), message)
    write_atomically(target / RECEIPT, receipt({*earlier, *names}))  # In case this is interrupted.
    for name in names:
        write(name)
    written = {name.casefold(): target / name for name in names}
    for old in gone:
        twin = written.get(old.relative_to(target).as_posix().casefold())
        if not (twin and _is_same(twin, old)):
            _remove(old, target)
    write_atomically(target / RECEIPT, receipt(names))


def receipt(names: Iterable[str]) -> bytes:
    """The content of `RECEIPT`."""
    return json.dumps({"files": sorted(names)}, indent=0).encode()


def _is_same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _remove(file: Path, top: Path) -> None:
    """With the folders that this leaves empty."""
    if file.parent.resolve().is_relative_to(top.resolve()):
        file.unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            for folder in file.relative_to(top).parents[:-1]:
                (top / folder).rmdir()
