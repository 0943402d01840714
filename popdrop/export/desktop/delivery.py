"""Takes a finished build to its folder or zip, with its links and its programs' modes."""

import os
import shutil
import stat
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.storage.files import patiently, write_atomically
from popdrop.export.target import RECEIPT, fill, is_zip, receipt, refuse_other_things


def deliver(built: Path, target: Path) -> None:
    """Replaces nothing but an earlier export, of either kind."""
    refuse_other_things(target)
    files = {
        file.relative_to(built).as_posix(): file
        for file in sorted(built.rglob("*"))
        if file.is_symlink() or file.is_file()
    }
    if is_zip(target):
        write_atomically(target, _zipped(files))
    else:
        fill(target, files, lambda name: _copy(files[name], target / name))


def _copy(source: Path, target: Path) -> None:
    """Never into the old file, which a running game may have mapped."""
    target.parent.mkdir(parents=True, exist_ok=True)
    patiently(lambda: target.unlink(missing_ok=True))
    shutil.copy(source, target, follow_symlinks=False)


def _zipped(files: dict[str, Path]) -> bytes:
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
        for name, file in files.items():
            if file.is_symlink():
                (entry := ZipInfo(name)).external_attr = (stat.S_IFLNK | 0o777) << 16
                packed.writestr(entry, os.fsencode(file.readlink()))
            else:
                packed.write(file, name)
        packed.writestr(RECEIPT, receipt(files))
    return content.getvalue()
