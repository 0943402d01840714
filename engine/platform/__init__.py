"""All that touches the machine. Nothing outside this package asks which platform it is on."""

from functools import cache

from engine.platform.interface import Platform


@cache
def current_platform() -> Platform:
    """The platform that this process runs on. Each of its parts is imported when it is used."""
    from engine.platform.desktop import Desktop

    return Desktop()
