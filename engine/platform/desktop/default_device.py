"""How sound follows the system's default device, which PortAudio reads only when it starts.

PulseAudio and PipeWire move a stream themselves. So does Windows, if the stream is on its sound
mapper. On macOS the stream must be opened anew.
"""

import ctypes
import sys
from functools import cache
from typing import Any

_SYSTEM_OBJECT, _MAIN_ELEMENT = 1, 0
_DEFAULT_OUTPUT, _GLOBAL_SCOPE = int.from_bytes(b"dOut"), int.from_bytes(b"glob")


def device_to_open(portaudio: Any) -> int | None:
    """Windows's sound mapper, or else nothing, which stands for PortAudio's default.

    The mapper's name is translated, but it always comes first among MME's outputs.
    """
    mme = (
        index
        for api in portaudio.query_hostapis()
        if api["name"] == "MME"
        for index in api["devices"]
    )
    return next((i for i in mme if portaudio.query_devices(i)["max_output_channels"]), None)


def default_to_watch() -> int | None:
    """A number that changes when the stream must be opened anew."""
    if sys.platform != "darwin":
        return None
    address = (ctypes.c_uint32 * 3)(_DEFAULT_OUTPUT, _GLOBAL_SCOPE, _MAIN_ELEMENT)
    device, size = ctypes.c_uint32(), ctypes.c_uint32(4)
    failed = _core_audio().AudioObjectGetPropertyData(
        _SYSTEM_OBJECT, address, 0, None, ctypes.byref(size), ctypes.byref(device)
    )
    return None if failed else device.value


@cache
def _core_audio() -> ctypes.CDLL:
    return ctypes.CDLL("/System/Library/Frameworks/CoreAudio.framework/CoreAudio")
