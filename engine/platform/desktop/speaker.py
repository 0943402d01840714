"""The PortAudio stream that plays the mixer."""

import contextlib
import ctypes
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

from engine.advice import to_install
from engine.audio.output import MixedOutput
from engine.audio.samples import RATE, Samples
from engine.faults import MachineError
from engine.platform.desktop.default_device import default_to_watch, device_to_open
from engine.platform.desktop.quirks import release_free_memory

BLOCK = 1024
LATENCY = 0.06
_SWITCH_INTERVAL = 0.001  # At Python's usual 5 ms, a busy main thread starves the callback.
_GLANCE = 0.5  # Seconds between looks at a stream.
_PATIENCE = 2.0  # Seconds until a silent stream is given up, and between looks for a device.

_PLAYBACK, _WITHOUT_WAITING = 0, 1
_SILENCE = ctypes.CFUNCTYPE(None)(lambda: None)

Source = Callable[[int], Samples]


class NoDeviceError(MachineError):
    """PortAudio is there, but nothing to play on. One may yet be plugged in."""


def _open_stream(source: Source, starved: Callable[[], None]) -> tuple[Any, str]:
    """A running stream and its device's name. Raises `MachineError`, with advice."""
    try:
        import sounddevice
    except OSError as error:
        advice = to_install("portaudio")
        raise MachineError(f"PortAudio is not installed, and sound needs it.{advice}") from error

    def fill(out: Samples, frames: int, _time: Any, status: Any) -> None:
        out[:] = source(frames)
        if status.output_underflow:
            starved()

    try:
        device = device_to_open(sounddevice)
        stream = sounddevice.OutputStream(
            RATE, BLOCK, device, channels=2, dtype="float32", latency=LATENCY, callback=fill
        )
        stream.start()
        return stream, str(sounddevice.query_devices(kind="output")["name"])
    except sounddevice.PortAudioError as error:
        advice = "Connect one, or choose it in the system's settings."
        raise NoDeviceError(f"No sound device can be opened. {advice}") from error


class Speaker(MixedOutput):
    """Keeps a stream open, on a thread of its own. Sound comes and goes with the device."""

    def __init__(self, worker: Executor, tell: Callable[[str], None]) -> None:
        super().__init__(worker)
        self.playing, self.name = False, ""
        self.underflows = 0
        self._tell = tell
        self._blocks = 0
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()
        sys.setswitchinterval(_SWITCH_INTERVAL)

    def load(self, recipe: str, render: Callable[[], Samples]) -> Future[Samples]:
        """Gives the job to the worker, and then returns the memory that it took."""
        job = super().load(recipe, render)
        job.add_done_callback(lambda _: release_free_memory())
        return job

    def close(self) -> None:
        """Stops at once."""
        super().close()
        self._closing.set()
        self._thread.join(_PATIENCE)

    def _run(self) -> None:
        told = False
        while True:
            try:
                while self._play():
                    _look_for_devices()
            except MachineError as error:
                if not told:
                    self._tell(str(error))
                if not isinstance(error, NoDeviceError):
                    return
                told = True
            while not self._closing.wait(_PATIENCE) and _surely_no_device():
                pass
            if self._closing.is_set():
                return
            _look_for_devices()

    def _play(self) -> bool:
        """Returns True when another device has become the default, and False when this one is gone.

        Some that go end the stream, and others just stop asking.
        """
        default = default_to_watch()
        stream, self.name = _open_stream(self._next_block, self._starved)
        self.playing, moved = True, False
        blocks, last_asked = self._blocks, time.monotonic()
        while not (moved or self._closing.wait(_GLANCE)):
            moved = default_to_watch() != default
            if blocks != self._blocks:
                blocks, last_asked = self._blocks, time.monotonic()
            elif time.monotonic() - last_asked > _PATIENCE:
                break
        self.playing = False
        stream.close()
        return moved

    def _next_block(self, frames: int) -> Samples:
        self._blocks += 1
        return self.mixer.mix(frames)

    def _starved(self) -> None:
        self.underflows += 1


def _surely_no_device() -> bool:
    """Asks ALSA, where there is one, so that PortAudio is not restarted again and again.

    Its start takes a lock of JACK's, and a kill at that moment hangs every later start.
    """
    try:
        alsa, pcm = ctypes.CDLL("libasound.so.2"), ctypes.c_void_p()
    except OSError:
        return False
    alsa.snd_lib_error_set_handler(_SILENCE)
    try:
        if alsa.snd_pcm_open(ctypes.byref(pcm), b"default", _PLAYBACK, _WITHOUT_WAITING) < 0:
            return True
        alsa.snd_pcm_close(pcm)
        return False
    finally:
        alsa.snd_lib_error_set_handler(None)


def _look_for_devices() -> None:
    """PortAudio lists devices only when it starts. The way to restart it is private."""
    import sounddevice

    with contextlib.suppress(AttributeError, sounddevice.PortAudioError):
        sounddevice._terminate()
        sounddevice._initialize()
