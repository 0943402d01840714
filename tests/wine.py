"""Runs this checkout as Windows software, under Wine. For `long` tests.

The parts are set up once, in POPDROP_WINE_CACHE or else the user's cache folder.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import platformdirs
import pytest
from filelock import FileLock

from scripts.bootstrap import PINS, ROOT, prepare_wine
from tests.desktop import PATIENCE, ManagedDesktop, eventually

PYTHON_VERSION = "3.11"
START = Path(__file__).with_name("wine_start.py")
SETTINGS = {
    "WINEDEBUG": "-all",
    # No offer to fetch Mono or Gecko, no entries in the user's menus, no sound on their speakers,
    # and no debugger to wait for. numpy needs the real ucrtbase.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winedbg.exe=;ucrtbase=n,b",
    "PYGLET_WIN32_DISABLE_XINPUT": "1",  # Otherwise gamepads fail to start here.
}
CLOSE = """
import ctypes, sys
WM_CLOSE, user32 = 0x10, ctypes.windll.user32
window = user32.FindWindowW(None, sys.argv[1])
assert window and user32.PostMessageW(window, WM_CLOSE, 0, 0)
"""
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


def cache_folder():
    chosen = os.environ.get("POPDROP_WINE_CACHE")
    folder = Path(chosen or platformdirs.user_cache_path("popdrop-wine")).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(kind, recipe, make):
    """A folder that `make` fills once for each recipe, however many processes ask."""
    name = f"{kind}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    folder, stamp = cache_folder() / name, cache_folder() / f"{name}.ready"
    with FileLock(cache_folder() / f"{name}.lock"):
        if not (stamp.exists() and folder.exists()):
            stamp.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            stamp.touch()
    return folder


def windows_python():
    def make(folder):
        if not shutil.which("micromamba"):
            pytest.skip("There is no micromamba here to install a Python for Windows with.")
        create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
        line = [*create, "--platform", "win-64", "--prefix", folder, f"python={PYTHON_VERSION}"]
        subprocess.run(line, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)

    return cached("python", PYTHON_VERSION, make)


def windows_wheels(requirements):
    """A folder for PYTHONPATH, with the project's pins."""

    def make(folder):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
        system = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
        line = [*pip, *system, "--constraint", PINS, "--target", folder, *requirements]
        subprocess.run(line, check=True)

    return cached("wheels", (PYTHON_VERSION, sorted(requirements), PINS.read_text("utf-8")), make)


def model_prefix():
    """A Windows 10 that nothing has run on yet."""

    def make(folder):
        env = os.environ | SETTINGS | {"WINEPREFIX": str(folder), "DISPLAY": ""}
        for line in (["wine", "wineboot", "--init"], ["wine", "winecfg", "-v", "win10"], ["wineserver", "--wait"]):  # fmt: skip
            subprocess.run(line, env=env, check=True, timeout=600, **QUIET)
        for link in list(folder.glob("drive_c/users/*/*")):
            if link.is_symlink():  # Documents and the like, which lead to the user's own.
                link.unlink()
                link.mkdir()
        # Wheels made with Rust draw their random numbers from a library that Wine 8 lacks.
        library = folder / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            exports = folder / "bcryptprimitives.def"
            exports.write_text("EXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
            link = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports]
            subprocess.run(link, check=True)

    with FileLock(cache_folder() / "packages.lock"):
        prepare_wine()
    if not shutil.which("wine"):
        pytest.skip("There is no Wine here.")
    version = subprocess.run(["wine", "--version"], capture_output=True, text=True).stdout
    return cached("prefix", version, make)


def _copy_or_link(source, target):
    """Windows's own programs and libraries are most of a prefix, and never change."""
    if Path(source).suffix in (".dll", ".exe", ".drv", ".sys"):
        Path(target).symlink_to(source)
    else:
        shutil.copy2(source, target)


class Wine:
    """A Windows of our own, with its own prefix and server. It ends when `exits` closes.

    `env` is what its programs get, and may be changed. Its POPDROP_HOME is `home`.
    """

    def __init__(self, exits, home, *, dpi=96, env=None):
        self.prefix = home.with_name(f"{home.name}-wine")
        shutil.copytree(model_prefix(), self.prefix, symlinks=True, copy_function=_copy_or_link)
        self.drive_c = self.prefix / "drive_c"
        python = windows_python()
        self.python = ["wine", str(python / "python.exe")]
        self.popdrop = [*self.python, windows_path(START)]
        self.env = dict(env or os.environ) | SETTINGS
        self.env |= {
            "WINEPREFIX": str(self.prefix),
            "WINEPATH": f"{windows_path(python)};{windows_path(python / 'Library/bin')}",
            "POPDROP_HOME": windows_path(home),
            "PYTHONPATH": windows_path(ROOT),
        }
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        self.install(*project["dependencies"], "colorama")
        self._add_to_registry("Control Panel/Desktop", "LogPixels", f"dword:{dpi:08x}")
        # Windows's own title bar, in place of the window manager's.
        self._add_to_registry("Software/Wine/X11 Driver", "Decorated", '"N"')
        # Left to the first program, the server and the services would hold its pipes open.
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True, **QUIET)
        exits.callback(self._shut_down)
        subprocess.run(["wine", "wineboot"], env=self.env, check=True, timeout=240, **QUIET)

    def install(self, *requirements):
        """Adds wheels. pip reads markers as on Linux, so name what only Windows needs too."""
        self.env["PYTHONPATH"] += f";{windows_path(windows_wheels(requirements))}"

    def run(self, *line, timeout=240, **options):
        """Runs a command line to its end: `run(*wine.python, ...)` or `run("wine", exe, ...)`."""
        options = {"env": self.env, "input": "", "text": True, "errors": "replace"} | options
        return subprocess.run(list(map(str, line)), capture_output=True, timeout=timeout, **options)

    def process(self, *arguments, **options):
        """Runs a command of Popdrop."""
        return self.run(*self.popdrop, *arguments, **options)

    def _add_to_registry(self, key, name, value):
        """For the present user. The server reads the file when it starts."""
        heading = key.replace("/", "\\\\")
        with (self.prefix / "user.reg").open("a") as registry:
            registry.write(f'\n[{heading}]\n"{name}"={value}\n')

    def _shut_down(self):
        for request in ("--kill", "--wait"):  # Only the server of this prefix, with its programs.
            subprocess.run(["wineserver", request], env=self.env, timeout=PATIENCE, **QUIET)


class WineDesktop(ManagedDesktop):
    """Windows on an X server under openbox: `desktop(size, dpi, WineDesktop)`.

    A dpi of 144 is Windows's scaling of 150%.
    """

    MINIMISE, MAXIMISE, CLOSE = 49, 33, 14  # How far each button is from the right, at 96 dpi.

    def __init__(self, exits, home, size, dpi):
        super().__init__(exits, home, size, 96)
        self.wine = Wine(exits, home, dpi=dpi, env=self.env)
        self.env = self.wine.env

    def launch(self, *arguments, program=None, title="Popdrop"):
        """Starts Popdrop, or with `program=["wine", exe]` any other, and waits for its picture."""
        line = list(map(str, [*(program or self.wine.popdrop), *arguments]))
        # Python under Wine does not start with a file for one of its streams.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.program = subprocess.Popen(line, env=self.env, text=True, errors="replace", **pipes)
        self.exits.enter_context(self.program)
        self.exits.callback(self.program.kill)

        def shown():
            assert self.program.poll() is None, self.program.communicate(timeout=PATIENCE)
            return self.xdo("search", "--onlyvisible", "--name", title)

        self.window = eventually(shown).split()[-1]
        eventually(lambda: len(np.unique(self.pixels()[::9, ::9] @ (1, 256, 65536))) > 100)
        # Wine takes the keyboard only once the program reads its messages, after loading.
        eventually(lambda: self.xdo("getwindowfocus").strip() == self.window)

    def press_in_title_bar(self, button):
        press = ("sleep", 0.2, "mousedown", 1, "sleep", 0.2, "mouseup", 1)
        x, y, width, _ = self.area()
        self.xdo("mousemove", x + width - button, y + 13, *press)

    def quit(self):
        """Asks the window to close, since Windows has no signal that asks politely."""
        title = self.xdo("getwindowname", self.window).rstrip("\n")
        asked = self.wine.run(*self.wine.python, "-c", CLOSE, title)
        assert asked.returncode == 0, asked.stderr
        errors = self.program.communicate(timeout=PATIENCE)[1]
        assert self.program.returncode == 0, (self.program.returncode, errors)
        assert "Traceback" not in errors, errors
        return errors
