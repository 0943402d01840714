"""Sound follows the system's default device."""

import os
import subprocess
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import numpy as np
import pytest

from engine.platform.desktop import speaker
from engine.platform.desktop.default_device import device_to_open
from engine.platform.inline import InlineWorker
from tests.desktop import eventually

HUM = """
import sys, numpy as np
from engine.platform.desktop.speaker import Speaker
from engine.platform.inline import InlineWorker

class Hum(Speaker):
    def _next_block(self, frames):
        return super()._next_block(frames) + np.sin(np.arange(frames, dtype="f") / 8)[:, None] / 2

hum = Hum(InlineWorker(), print)
sys.stdin.read()
hum.close()
"""


@pytest.mark.long
def test_sound_moves_to_the_new_default_of_a_sound_server(home):
    address = f"unix:{home}/speaker"
    (home / "alsa.conf").write_text(f'pcm.!default {{ type pulse server "{address}" }}')
    env = os.environ | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PULSE_SERVER": address, "ALSA_CONFIG_PATH": f"{home}/alsa.conf"}  # fmt: skip
    modules = ["module-stream-restore", "module-null-sink sink_name=speakers", "module-null-sink sink_name=headphones", f"module-native-protocol-unix auth-anonymous=1 socket={home}/speaker"]  # fmt: skip

    def loud(sink):
        line = ["timeout", "3", "parec", "--latency-msec=50", "--format=float32le", "-d", f"{sink}.monitor"]  # fmt: skip
        with subprocess.Popen(line, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as listener:  # fmt: skip
            heard = np.frombuffer(listener.stdout.read(80_000), np.float32)
        return len(heard) and heard.std() > 0.01

    with ExitStack() as exits:
        line = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={module}" for module in modules)]  # fmt: skip
        server = exits.enter_context(subprocess.Popen(line, env=env, stderr=subprocess.DEVNULL))
        exits.callback(server.kill)
        eventually((home / "speaker").exists)
        exits.enter_context(subprocess.Popen([sys.executable, "-c", HUM], env=env, stdin=subprocess.PIPE))  # fmt: skip
        eventually(lambda: loud("speakers") or loud("headphones"))
        for new, old in (("headphones", "speakers"), ("speakers", "headphones")) * 2:
            subprocess.run(["pactl", "set-default-sink", new], env=env, check=True)
            eventually(lambda new=new, old=old: loud(new) and not loud(old))


def test_where_the_system_moves_no_stream_a_new_one_is_opened(monkeypatch):
    default, log = [1], []

    def open_stream(*_):
        log.append(f"open {default[0]}")
        return SimpleNamespace(close=lambda: log.append("close")), "device"

    monkeypatch.setattr(speaker, "_open_stream", open_stream)
    monkeypatch.setattr(speaker, "_look_for_devices", lambda: log.append("look"))
    monkeypatch.setattr(speaker, "default_to_watch", lambda: default[0])
    monkeypatch.setattr(speaker, "_GLANCE", 0.01)
    monkeypatch.setattr(speaker, "_PATIENCE", 600)
    with closing(speaker.Speaker(InlineWorker(), log.append)):
        eventually(lambda: log)
        default[0] = 2
        eventually(lambda: "open 2" in log)
    assert log == ["open 1", "close", "look", "open 2", "close"]


@pytest.mark.parametrize(("api", "chosen"), [("MME", 2), ("ALSA", None), ("Core Audio", None)])
def test_windows_plays_through_its_sound_mapper(api, chosen):
    channels = [0, 0, 2, 2]  # The mapper for input, a microphone, the mapper, speakers.
    portaudio = SimpleNamespace(
        query_hostapis=lambda: [{"name": api, "devices": range(4)}],
        query_devices=lambda index: {"max_output_channels": channels[index]},
    )
    assert device_to_open(portaudio) == chosen
