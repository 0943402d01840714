"""The PortAudio stream that plays the mixer."""

import sys
from typing import Any

from engine.audio.mixer import Mixer
from engine.audio.samples import RATE, Samples
from engine.faults import MachineError

BLOCK = 512
LATENCY = 0.04
_SWITCH_INTERVAL = 0.001  # At Python's usual 5 ms, a busy main thread starves the callback.


class Speaker:
    """An open output stream. Raises `MachineError`, with advice, where there can be none."""

    def __init__(self, mixer: Mixer) -> None:
        try:
            import sounddevice
        except OSError as error:
            raise MachineError(
                "PortAudio is not installed. For sound, install it "
                "(on Debian and Ubuntu: sudo apt install libportaudio2)."
            ) from error

        def fill(out: Samples, frames: int, _time: Any, _status: Any) -> None:
            out[:] = mixer.mix(frames)

        try:
            self._stream = sounddevice.OutputStream(
                RATE, BLOCK, channels=2, dtype="float32", latency=LATENCY, callback=fill
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise MachineError(
                "No sound device can be opened. For sound, connect one or choose it in the "
                "system's settings, and start again."
            ) from error
        self.name = str(sounddevice.query_devices(self._stream.device)["name"])
        sys.setswitchinterval(_SWITCH_INTERVAL)

    def close(self) -> None:
        """Stops at once."""
        self._stream.close()
