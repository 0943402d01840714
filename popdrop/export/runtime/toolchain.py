"""A compiler for WebAssembly, and the headers of the runtime's Python."""

import re
import shutil
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from popdrop.export.runtime import pins
from popdrop.export.runtime.programs import NETWORK_ADVICE, failure, run
from popdrop.export.runtime.terminal import agreed, progress

_OLDEST_EMSCRIPTEN = 4  # Before it, 64-bit numbers cross between modules in another way.
_QUESTION = (
    "Physics in a browser needs cffi. Build it with Emscripten, which takes 2 GB until it is done? "
    "If not, it comes from Pyodide's distribution."
)


@dataclass(frozen=True, slots=True)
class Toolchain:
    """What compiles an extension module."""

    emcc: tuple[str, ...]
    """The start of a command line."""
    headers: Path
    """The folder of `Python.h`."""


def find_toolchain(scratch: Path) -> Toolchain | None:
    """The machine's own, with what it lacks installed under `scratch` from conda-forge."""
    emcc, headers = _own_emcc(), _own_headers()
    if emcc and headers:
        return Toolchain((emcc,), headers)
    micromamba = shutil.which("micromamba")
    if not micromamba or not (emcc or agreed(_QUESTION)):
        return None

    # With a root of its own, micromamba's downloads go away with the scratch folder.
    prefix = scratch / "tools"
    place = ("--root-prefix", str(scratch / "mamba"), "--prefix", str(prefix))
    wanted = [f"python={pins.PYTHON_RELEASE}"] + ([] if emcc else [f"emscripten={pins.EMSCRIPTEN}"])
    options = ("--yes", "--quiet", "--override-channels", "--channel", "conda-forge")
    with progress(f"Fetching {' and '.join(wanted)}"):
        succeeded, output = run([micromamba, "create", *place, *options, *wanted])
        header = next(prefix.glob("include/**/Python.h"), None)
        if not succeeded or not header:
            raise failure(f"micromamba could not install the compiler. {NETWORK_ADVICE}", output)
    return Toolchain((emcc,) if emcc else (micromamba, "run", *place, "emcc"), header.parent)


def _own_emcc() -> str | None:
    if not (emcc := shutil.which("emcc")):
        return None
    succeeded, output = run([emcc, "-dumpversion"])
    major = re.search(r"^(\d+)\.\d+", output, re.MULTILINE)
    return emcc if succeeded and major and int(major[1]) >= _OLDEST_EMSCRIPTEN else None


def _own_headers() -> Path | None:
    folder = ""
    if sysconfig.get_python_version() == pins.PYTHON:
        folder = sysconfig.get_path("include")
    elif python := shutil.which(f"python{pins.PYTHON}"):
        asked = "import sysconfig; print(sysconfig.get_path('include'))"
        succeeded, output = run([python, "-I", "-X", "utf8", "-c", asked])
        folder = output.strip() if succeeded else ""
    return Path(folder) if folder and Path(folder, "Python.h").is_file() else None
