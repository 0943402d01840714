"""Bytecode for the runtime's Python, which spares the browser compiling at every start."""

import contextlib
import json
import shutil
import sys
import tempfile
import zlib
from collections.abc import Mapping
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

from engine.faults import Fault, FaultError, Place
from engine.storage.files import write_atomically
from popdrop.export.runtime import pins
from popdrop.export.runtime.cache import cache_folder
from popdrop.export.runtime.fetching import Runtime
from popdrop.export.runtime.programs import failure, run
from popdrop.export.runtime.terminal import progress

_OLDEST_NODE = 18

# The same job runs in the host's Python or in Pyodide.
_JOB = """\
import importlib.util, json, marshal, warnings, zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")
warnings.simplefilter("ignore")
errors = []
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        source = sources.read(name)
        try:
            code = compile(source, name, "exec", dont_inherit=True, optimize={optimize})
        except SyntaxError as error:
            errors.append([name, error.lineno or 1, error.offset or 1, error.msg])
        else:
            head = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
            compiled.writestr(name, head + marshal.dumps(code))
    compiled.writestr("errors.json", json.dumps(errors))
"""


def compile_modules(
    runtime: Runtime, sources: Mapping[str, bytes], *, docstrings: bool = True
) -> dict[str, bytes] | None:
    """Turns each `pkg/mod.py` into a `pkg/mod.pyc` that needs no source.

    Without `docstrings` the assertions go too, as under `python -OO`.
    Gives None if there is something to compile, and neither the runtime's Python nor node.

    Raises:
        FaultError: A source is not valid Python, or the compiler failed.
    """
    job = _JOB.format(optimize=0 if docstrings else 2)
    places = {name: _place_in_cache(job, name, source) for name, source in sources.items()}
    compiled = {name: code for name, place in places.items() if (code := _recall(place))}
    if missing := {name: source for name, source in sources.items() if name not in compiled}:
        fresh = _compile(runtime, job, missing)
        if fresh is None:
            return None
        compiled |= fresh
        with contextlib.suppress(OSError):  # Without the cache it only takes longer.
            for name, code in fresh.items():
                write_atomically(places[name], zlib.compress(code, 1), sync=False)
    return {f"{name}c": compiled[name] for name in sources}


def _place_in_cache(job: str, name: str, source: bytes) -> Path:
    key = sha256(f"{job}\0{name}\0".encode() + source).hexdigest()[:32]
    return cache_folder() / f"bytecode-{pins.PYODIDE}" / key


def _recall(place: Path) -> bytes | None:
    try:
        return zlib.decompress(place.read_bytes())  # Its checksum shows damage.
    except (OSError, zlib.error):
        return None


def _compile(runtime: Runtime, job: str, sources: Mapping[str, bytes]) -> dict[str, bytes] | None:
    if not (command := _compiler(runtime)):
        return None
    with tempfile.TemporaryDirectory() as folder, progress(f"Compiling {len(sources)} modules"):
        work = Path(folder)
        (work / "job.py").write_text(job, "utf-8")
        with ZipFile(work / "sources.zip", "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        succeeded, output = run(command, work)
        if not succeeded:
            raise failure("The modules could not be compiled for the browser.", output)
        with ZipFile(work / "compiled.zip") as archive:
            compiled = {name: archive.read(name) for name in archive.namelist()}
    if errors := json.loads(compiled.pop("errors.json")):
        raise FaultError(
            *(
                Fault(
                    f"This is not valid Python {pins.PYTHON}: {why}.",
                    Place(Path(name), line, column),
                )
                for name, line, column, why in errors
            )
        )
    return compiled


def _compiler(runtime: Runtime) -> list[str | Path] | None:
    """The command that runs `job.py` in its working folder."""
    if MAGIC_NUMBER == pins.MAGIC_NUMBER and not getattr(sys, "frozen", False):
        return [sys.executable, "-I", "job.py"]
    if node := shutil.which("node"):
        major = run([node, "--version"])[1].removeprefix("v").partition(".")[0]
        if major.isdigit() and int(major) >= _OLDEST_NODE:
            return [node, Path(__file__).with_name("compile.mjs"), runtime.pyodide, "."]
    return None
