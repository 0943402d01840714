"""Sets up `.venv` and the system's libraries for the other scripts.

It uses the standard library only, and must load on a Python too old for Popdrop, to say so.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PINS = ROOT / "scripts" / "constraints.txt"
MACHINE_LACKS = 3
_PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")

# What to look for, and the Debian packages that provide it.
LIBRARIES = {
    "GL": ["libgl1", "libglx-mesa0", "libgl1-mesa-dri"],
    "EGL": ["libegl1", "libegl-mesa0", "libgl1-mesa-dri"],
    "Xi": ["libxi6"],
    "Xrender": ["libxrender1"],
    "portaudio": ["libportaudio2"],
}
TEST_PROGRAMS = {
    "Xvfb": ["xvfb"],
    "xdotool": ["xdotool"],
    "xrdb": ["x11-xserver-utils"],
    "openbox": ["openbox"],
    "setxkbmap": ["x11-xkb-utils"],
    "chromium": ["chromium"],
    "npm": ["npm"],
    "pulseaudio": ["pulseaudio", "pulseaudio-utils"],
}
WINE_PROGRAMS = {"wine": ["wine", "wine64"], "openbox": ["openbox"], "ld": ["binutils"]}
TEST_FILES = {
    "lib*/xorg/modules/drivers/dummy_drv.so": ["xserver-xorg-core", "xserver-xorg-video-dummy"],
    "lib*/*/alsa-lib/libasound_module_pcm_pulse.so": ["libasound2-plugins"],
}


def prepare(*, tests: bool = False, desktop: bool = False) -> None:
    """Installs what is missing: to play, to test, or to make a desktop build."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 (this runs before anything is installed)
        _give_up("Popdrop needs Python 3.11 or later.")
    wanted = hashlib.sha256(PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes())
    wanted.update(os.fsencode(f"{ROOT} {sys.version}"))
    stamp = VENV / ("ready-for-tests" if tests else "ready-for-builds" if desktop else "ready")
    ready = stamp.is_file() and stamp.read_text() == wanted.hexdigest()
    if sys.platform == "linux":
        missing = [packages for name, packages in LIBRARIES.items() if not find_library(name)]
        if tests:
            missing += [found for name, found in TEST_PROGRAMS.items() if not shutil.which(name)]
            missing += [
                found for name, found in TEST_FILES.items() if not any(Path("/usr").glob(name))
            ]
        # A player who has declined once is not asked again.
        if missing and (tests or not ready or os.geteuid() == 0):
            _install_packages(sorted({package for packages in missing for package in packages}))
    if not ready:
        _install_python_packages(".[test]" if tests else ".[desktop]" if desktop else ".")
        for done in {stamp, VENV / "ready"}:
            done.write_text(wanted.hexdigest())


def check_javascript() -> int:
    """Installs the linter and the type checker of the exported page, and runs them."""
    if not (npm := shutil.which("npm")):
        _give_up("The page's JavaScript is checked with npm, which is missing.")
    stamp, lock = ROOT / "node_modules" / "ready", (ROOT / "package-lock.json").read_bytes()
    if not (stamp.is_file() and stamp.read_bytes() == lock):
        if not _succeeds([npm, "ci", "--silent", "--ignore-scripts", "--no-audit", "--no-fund"]):
            _give_up("eslint and tsc could not be installed. See npm's message above.")
        stamp.write_bytes(lock)
    return subprocess.call([npm, "run", "--silent", "check"], cwd=ROOT)


def prepare_peer(environment: Path, pins: Path) -> None:
    """Gives a program that Popdrop is measured against an environment of its own."""
    stamp = environment / "ready"
    if stamp.is_file() and stamp.read_bytes() == pins.read_bytes():
        return
    _say(f"Setting up {environment.name}.")
    if sys.platform == "linux" and not (find_library("GLU") and find_library("fontconfig")):
        _install_packages(["libglu1-mesa", "libfontconfig1", "fonts-dejavu-core"])
    pip = [str(environment / BIN.name / "python"), *_PIP, "--requirement", str(pins)]
    if not (_succeeds([sys.executable, "-m", "venv", str(environment)]) and _succeeds(pip)):
        _give_up(f"{environment.name} could not be installed. See the message above.")
    stamp.write_bytes(pins.read_bytes())


def prepare_wine() -> None:
    """Installs what the long tests need to run Popdrop as Windows software."""
    missing = [packages for name, packages in WINE_PROGRAMS.items() if not shutil.which(name)]
    if missing:
        _install_packages([package for packages in missing for package in packages])


def run(program: str, *arguments: str, folder: Path | None = None) -> int:
    """Runs a program of the environment, and returns its exit code."""
    try:
        return subprocess.call([BIN / program, *arguments], cwd=folder)
    except KeyboardInterrupt:
        return 130


def _install_python_packages(project: str) -> None:
    intel_mac = sys.platform == "darwin" and platform.machine() == "x86_64"
    if intel_mac and sys.version_info >= (3, 14) and not _succeeds(["xcode-select", "-p"]):
        _give_up(
            "On an Intel Mac, moderngl comes ready-made only up to Python 3.13. "
            "Use that Python, or install a compiler: xcode-select --install"
        )
    _say("Setting up .venv. This takes a minute, once.")
    create = [sys.executable, "-m", "venv", str(VENV)]
    if not shutil.which("pip", path=BIN) and not _succeeds(create):
        _install_packages([f"python3.{sys.version_info.minor}-venv"])
        if not _succeeds(create):
            _give_up("Python cannot create a virtual environment. Install its `venv` module.")
    pip = [str(BIN / "python"), *_PIP]
    spell_out_paths(VENV)  # Or Python itself may not start.
    if not _succeeds([*pip, "--constraint", str(PINS.relative_to(ROOT)), "--editable", project]):
        _give_up("The Python packages could not be installed. See pip's message above.")
    spell_out_paths(VENV)


def spell_out_paths(environment: Path) -> None:
    """Rewrites in ASCII the file that leads an environment to this clone.

    It is written in UTF-8, and Python before 3.13 reads it in the locale's encoding.
    """
    for file in environment.glob("[Ll]ib/**/site-packages/*popdrop*.pth"):
        if not (content := file.read_bytes()).isascii():
            paths = content.decode(errors="surrogateescape").splitlines()
            file.write_text("".join(f"import sys; sys.path.append({p!a})\n" for p in paths))


def _install_packages(packages: list[str]) -> None:
    """Installs system packages where that is possible and allowed. Otherwise names them."""
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        _name_packages(packages)
        return
    root = os.geteuid() == 0
    if not root:
        _say(f"Missing from this system. To install: sudo apt-get install {names}")
        if not (sys.stdin.isatty() and shutil.which("sudo")):
            return
        _say("Install them now? [y/N]")
        if not input().lower().startswith("y"):
            return
    apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _succeeds([*apt, "update"])
    if not _succeeds([*apt, "install", "-y", "--no-install-recommends", *packages]):
        _say(f"These could not be installed: {names}")


def _name_packages(packages: list[str]) -> None:
    """On a Linux without apt. Windows and macOS have no such packages."""
    if sys.platform != "linux":
        return
    sys.path.append(str(ROOT))
    from engine.advice import to_install

    for_graphics, for_sound = {*LIBRARIES["GL"], *LIBRARIES["EGL"]}, {*LIBRARIES["portaudio"]}
    if for_graphics.intersection(packages):
        _say(f"OpenGL is missing from this system.{to_install('opengl')}")
    if for_sound.intersection(packages):
        _say(f"PortAudio is missing from this system.{to_install('portaudio')}")
    if others := " ".join(sorted(set(packages) - for_graphics - for_sound)):
        _say(f"Missing from this system, by their Debian names: {others}")


def _succeeds(command: list[str]) -> bool:
    """Standard output is left to Popdrop, whose `--json` promises nothing else on it."""
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _give_up(message: str) -> NoReturn:
    _say(message)
    sys.exit(MACHINE_LACKS)
