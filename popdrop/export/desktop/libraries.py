"""Which native libraries a build carries. On Linux they would hide the system's own."""

import re
import shutil
import sys
from pathlib import Path

from popdrop.export.runtime.programs import run

Entry = tuple[str, str, str]
"""PyInstaller's: a name in the build, a file on this machine, and a kind."""

SPARE_PORTAUDIO = "spare/libportaudio.so.2"
"""For a system without its own."""

# A system's graphics and sound drivers are built against its own versions of these.
_OF_DRIVERS = re.compile(
    r"lib(stdc\+\+|gcc_s|asound|jack|pulse|pipewire|E?GL|OpenGL|X|xcb|drm|gbm|wayland|z\.)"
)
# Python needs these, in versions that differ from one system to the next.
_OF_PYTHON = re.compile(r"lib(python|ffi|ssl|crypto|bz2|lzma|mpdec|sqlite3)")
_SYSTEM = re.compile(r"/(usr/)?lib")


def chosen(binaries: list[Entry], scratch: Path) -> list[Entry]:
    """Those to carry, some of them as smaller copies in `scratch`."""
    if sys.platform != "linux":
        return _without_spares(binaries)
    kept = []
    for name, source, kind in without_links(binaries):
        if name.startswith("libportaudio."):
            kept.append((SPARE_PORTAUDIO, source, kind))
        elif "/" in name or kind == "EXTENSION" or _is_ours_to_bring(name, source):
            kept.append((name, _stripped(Path(source), scratch / "stripped" / name), kind))
    return kept


def without_links(entries: list[Entry]) -> list[Entry]:
    """On Linux a wheel finds its libraries without them, and not every copy keeps a link."""
    return [entry for entry in entries if entry[2] != "SYMLINK" or sys.platform != "linux"]


def _without_spares(binaries: list[Entry]) -> list[Entry]:
    """A wheel's library may be found twice. ASIO is not used, and has a licence of its own."""
    in_wheels = {Path(name).name for name, _, _ in binaries if Path(name).parent.suffix == ".libs"}
    return [
        (name, source, kind)
        for name, source, kind in binaries
        if name not in in_wheels and not name.endswith("-asio.dll")
    ]


def _is_ours_to_bring(name: str, source: str) -> bool:
    return bool(_OF_PYTHON.match(name) or not (_OF_DRIVERS.match(name) or _SYSTEM.match(source)))


def _stripped(source: Path, copy: Path) -> str:
    """Without its symbols for debugging. What a wheel's tools have patched, `strip` may break."""
    if source.parent.suffix == ".libs" or b".libs" in source.read_bytes():
        return str(source)
    copy.parent.mkdir(parents=True, exist_ok=True)
    succeeded, complaints = run([str(shutil.which("strip")), "-o", copy, source])
    return str(copy if succeeded and not complaints else source)
