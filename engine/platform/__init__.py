"""All that touches the machine. Nothing outside this package asks which platform it is on."""

import sys
from functools import cache

from engine.platform.interface import Platform

_SYSTEM: str = sys.platform  # A type checker would pass over what a test of `sys.platform` guards.


@cache
def current_platform() -> Platform:
    """The platform that this process runs on. Each of its parts is imported when it is used."""
    if _SYSTEM == "emscripten":
        from engine.platform.web import Web

        return Web()
    from engine.platform.desktop import Desktop

    return Desktop()
