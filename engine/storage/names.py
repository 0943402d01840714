"""Which files belong to a game, and which names every system can unpack."""

import re
from pathlib import PurePosixPath, PureWindowsPath

from engine.storage.kinds import KINDS

MOST_NAME_BYTES = 255

_MAC_LITTER = ("__MACOSX", "Icon\r")
_CLIMBING = re.compile(r"\.\.+ *")
_FORBIDDEN = re.compile(r'[:*?"<>|\\\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE | re.DOTALL)
_UNDECODED = re.compile(r"[\ud800-\udfff]")


def belongs(path: PurePosixPath) -> bool:
    """Whether a file is of a kind that games have, and neither hidden nor macOS's litter."""
    hidden = any(part.startswith(".") or part in _MAC_LITTER for part in path.parts)
    return not hidden and path.suffix.lower() in KINDS


def leads_outside(path: PurePosixPath) -> bool:
    """Whether a path climbs out of its folder, or starts at a root or a drive."""
    return bool(PureWindowsPath(path).anchor) or any(map(_CLIMBING.fullmatch, path.parts))


def objection_to(path: PurePosixPath) -> str | None:
    """Why some system could not hold a file of this name, as the end of a sentence."""
    for part in path.parts:
        if found := _FORBIDDEN.search(part):
            return f"has `{found[0]}` in its name, which Windows does not allow"
        if found := _DEVICE.fullmatch(part):
            return f"has the name `{found[1]}`, which Windows keeps for a device"
        if _UNDECODED.search(part):
            return "has a name that is not UTF-8"
        if len(part.encode()) > MOST_NAME_BYTES:
            return f"has a name over the limit of {MOST_NAME_BYTES} bytes"
    return None
