"""An X server of our own, with the real program on it."""

import json
import os
import socket
import subprocess
import time
from contextlib import closing
from struct import pack

import numpy as np
from PIL import ImageGrab
from Xlib import X
from Xlib.display import Display
from Xlib.protocol import event

from tests.kit import POPDROP

GAME = "watermelon-drop"
PATIENCE = 40  # Seconds until a test gives up. Nothing here measures speed.
MAXIMISED = ("_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT")


def eventually(probe):
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


class Desktop:
    """An X server of our own, with one Popdrop on it at a time."""

    def __init__(self, exits, home, size, dpi):
        self.exits, self.home = exits, home
        self.screen = tuple(map(int, size.split("x")))
        line = [*self.server(size), "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        server = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, cwd=home)  # fmt: skip
        exits.enter_context(server)
        exits.callback(server.terminate)
        self.display = f":{server.stdout.readline().strip()}"
        (home / "alsa.conf").write_text("pcm.!default { type hw card 31 }")  # No such device.
        self.env = os.environ | {"DISPLAY": self.display, "ALSA_CONFIG_PATH": f"{home}/alsa.conf"}
        resources = f"Xft.dpi: {dpi}\n"
        subprocess.run(
            ["xrdb", "-nocpp", "-"], input=resources, text=True, env=self.env, check=True
        )

    def server(self, size):
        return ["Xvfb", "-screen", "0", f"{size}x24"]

    def launch(self, *arguments, program=POPDROP):
        line = [*program, *map(str, arguments)]
        self.program = subprocess.Popen(line, env=self.env, stderr=subprocess.PIPE, text=True)
        self.exits.enter_context(self.program)
        self.exits.callback(self.program.kill)
        search = ("search", "--onlyvisible", "--name", "Popdrop")
        self.window = eventually(lambda: self.xdo(*search)).split()[-1]
        eventually(lambda: len(np.unique(self.pixels()[::9, ::9] @ (1, 256, 65536))) > 30)

    def xdo(self, *arguments):
        line = ["xdotool", *map(str, arguments)]
        return subprocess.run(line, env=self.env, capture_output=True, text=True).stdout

    def mouse(self, x, y, *then):
        self.xdo("mousemove", "--window", self.window, x, y, *then)

    def drop(self, kind, content, at=(200, 300)):
        """Drags something of a type onto the window, as a file manager would."""
        with closing(Display(self.display)) as server:
            atom, target = (
                server.intern_atom,
                server.create_resource_object("window", int(self.window)),
            )
            source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
            source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
            steps = {
                "Enter": (5 << 24, atom(kind)),
                "Position": (0, round(at[0]) << 16 | round(at[1])),
                "Drop": (0, 0),
            }
            for step, values in steps.items():
                data = (32, [source.id, *values, 0, 0])
                target.send_event(event.ClientMessage(window=target, client_type=atom(f"Xdnd{step}"), data=data))  # fmt: skip
            server.sync()
            if content:
                asked = eventually(lambda: server.pending_events() and (e := server.next_event()).type == X.SelectionRequest and e)  # fmt: skip
                asked.requestor.change_property(asked.property, asked.target, 8, content.encode())
                fields = {name: getattr(asked, name) for name in ("time", "requestor", "selection", "target", "property")}  # fmt: skip
                asked.requestor.send_event(event.SelectionNotify(**fields))
                server.sync()
            else:
                eventually(server.pending_events)  # The answer, for which the source must live.

    def size(self):
        facts = self.xdo("getwindowgeometry", "--shell", self.window).split()
        return tuple(int(fact.split("=")[1]) for fact in facts[3:5])

    def pixels(self):
        return np.asarray(ImageGrab.grab(xdisplay=self.display)).astype(int)

    def board(self, game=GAME):
        """The board as it was last saved, which is how the tests see inside."""
        try:
            return json.loads((self.home / "saves" / f"{game}.json").read_text())["board"]
        except FileNotFoundError:
            return None

    def await_event(self, game, name, count=1):
        eventually(lambda: (self.board(game) or {}).get("events", {}).get(name, 0) >= count)

    def await_drops(self, count):
        eventually(lambda: (board := self.board()) and board["variables"]["drops"] >= count)

    def await_dropper_at(self, x):
        def there():
            entities = (self.board() or {}).get("entities", [])
            return any(e["prefab"] == "dropper" and abs(e["motion"][1] - x) < 2 for e in entities)

        eventually(there)

    def quit(self):
        self.program.terminate()
        return self.await_exit()

    def await_exit(self):
        errors = self.program.communicate(timeout=PATIENCE)[1]
        assert self.program.returncode == 0, (self.program.returncode, errors)
        assert "Traceback" not in errors, errors
        return errors


class ManagedDesktop(Desktop):
    """With a real window manager, openbox, in its default setup."""

    def __init__(self, exits, home, size, dpi):
        super().__init__(exits, home, size, dpi)
        own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(home / "openbox"))
        quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        manager = exits.enter_context(subprocess.Popen(["openbox"], env=self.env | own, **quiet))
        exits.callback(manager.kill)
        self.x = exits.enter_context(closing(Display(self.display)))
        eventually(lambda: self.xdo("get_num_desktops"))

    @property
    def x_window(self):
        return self.x.create_resource_object("window", int(self.window))

    def area(self):
        """The left, top, width and height of the X window, without the manager's frame."""
        corner = self.x.screen().root.translate_coords(self.x_window, 0, 0)
        size = self.x_window.get_geometry()
        return corner.x, corner.y, size.width, size.height

    def numbers_in(self, name):
        found = self.x_window.get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

    def is_maximised(self):
        return self.x.intern_atom(MAXIMISED[0]) in self.numbers_in("_NET_WM_STATE")

    def maximise(self, wanted=True):
        self._ask_manager("_NET_WM_STATE", wanted, *map(self.x.intern_atom, MAXIMISED), 2, 0)
        eventually(lambda: self.is_maximised() == wanted)

    def close_window(self):
        """As the title bar's button does. Returns what the program has printed."""
        self._ask_manager("_NET_CLOSE_WINDOW", 0, 2, 0, 0, 0)
        return self.await_exit()

    def drag(self, start, *stops):
        """Yields at each stop, with the button still down. The points are the screen's."""
        self.xdo("mousemove", *start, "sleep", 0.2, "mousedown", 1, "sleep", 0.2)
        for stop in stops:
            self.xdo("mousemove", *stop, "sleep", 0.2)
            yield stop
        self.xdo("mouseup", 1)

    def _ask_manager(self, request, *values):
        message = event.ClientMessage(window=self.x_window, client_type=self.x.intern_atom(request), data=(32, values))  # fmt: skip
        self.x.screen().root.send_event(message, X.SubstructureRedirectMask)
        self.x.sync()


class TouchDesktop(Desktop):
    """Xorg with no hardware, and a touch screen that is driven through a socket."""

    BEGIN, MOVE, END = 18, 19, 20
    CONFIG = """
        Section "ServerFlags"\nOption "AutoAddDevices" "off"\nEndSection
        Section "Device"\nIdentifier "card"\nDriver "dummy"\nVideoRam 32000\nEndSection
        Section "Monitor"\nIdentifier "panel"\nHorizSync 5-1000\nVertRefresh 5-200
        Modeline "own" 100 {0} 2000 2100 2200 {1} 2000 2010 2020\nEndSection
        Section "Screen"\nIdentifier "screen"\nDevice "card"\nMonitor "panel"\nDefaultDepth 24
        SubSection "Display"\nModes "own"\nVirtual {0} {1}\nEndSubSection\nEndSection
        Section "InputDevice"\nIdentifier "finger"\nDriver "inputtest"\nOption "DeviceType" "Touch"
        Option "SocketPath" "touch"\nEndSection
        Section "ServerLayout"\nIdentifier "all"\nScreen "screen"\nInputDevice "finger"\nEndSection
    """

    def __init__(self, exits, home, size, dpi):
        super().__init__(exits, home, size, dpi)
        self.socket = exits.enter_context(socket.socket(socket.AF_UNIX))
        self.socket.connect(str(home / "touch"))
        self.socket.sendall(pack("IIHH", 12, 0, 1, 1))
        self.socket.recv(12)

    def server(self, size):
        (self.home / "xorg.conf").write_text(self.CONFIG.format(*self.screen))
        # The program itself, as the wrapper of that name lets only a console's user start it.
        return ["/usr/lib/xorg/Xorg", "-config", "xorg.conf", "-logfile", "xorg.log", "-novtswitch", "-sharevts"]  # fmt: skip

    def touch(self, kind, x, y, finger=1):
        """At a point of the canvas, wherever the window has that."""
        with closing(Display(self.display)) as server:
            window = server.create_resource_object("window", int(self.window))
            corner, size = server.screen().root.translate_coords(window, 0, 0), window.get_geometry()  # fmt: skip
        scale = min(size.width / 540, size.height / 960)
        across = (corner.x + size.width / 2 + (x - 270) * scale) / self.screen[0]
        down = (corner.y + size.height / 2 + (y - 480) * scale) / self.screen[1]
        body = pack(
            "III8s4x128d", finger, kind, 0, b"\x03", across * 65535, down * 65535, *[0] * 126
        )
        self.socket.sendall(pack("II", 8 + len(body), 6) + body)
        time.sleep(0.05)

    def stroke(self, start, end, hold=0.0):
        self.touch(self.BEGIN, *start)
        time.sleep(hold)
        for share in (0.5, 1):
            self.touch(self.MOVE, *(a + (b - a) * share for a, b in zip(start, end, strict=True)))
        self.touch(self.END, *end)


def releases(recording):
    inputs = json.loads(recording.read_text())["takes"][-1]["inputs"]
    return [number for entry in inputs if entry[1] == "release" for number in entry[2:]]
