"""Fetching, against stand-ins on loopback for the distribution, the registries and the programs."""

import os
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import StringIO
from pathlib import Path
from shutil import which

import pytest

from engine.faults import FaultError
from popdrop.export.runtime import cffi, fetch_runtime, pins, terminal, toolchain, wheels
from popdrop.export.runtime.cache import cache_folder, cached_folder
from popdrop.export.runtime.pins import Pin
from tests.popdrop.export.runtime_kit import serving, zipped

NPM = which("npm")
REAL_PATH = os.environ["PATH"]
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")


def write_wheel(path, name, files):
    about = f"{name}-1.0.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\nLicense: MIT\nHome-page: https://example.invalid/{name}\n"
    wheel = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped({f"{about}/METADATA": metadata, f"{about}/WHEEL": wheel} | files))
    return Pin(name, "1.0", sha256(path.read_bytes()).hexdigest())


@pytest.fixture(autouse=True)
def far(tmp_path, monkeypatch):
    """A machine with no programs, and the folder that plays both distribution and index."""
    folder = tmp_path / "far"
    pure = write_wheel(folder / "pure/pure-1.0-py3-none-any.whl", "pure", {"pure.py": ""})
    compiled = f"pymunk/pymunk-1.0-cp314-cp314-{pins.PLATFORM}.whl"
    backend = {"_cffi_backend.so": "", "cffi/api.py": ""}
    (folder / "pyodide.mjs").write_bytes(b"loader")
    monkeypatch.setattr(pins, "PYODIDE_FILES", {"pyodide.mjs": sha256(b"loader").hexdigest()})
    monkeypatch.setattr(pins, "WHEELS", (pure,))
    monkeypatch.setattr(pins, "PYMUNK", write_wheel(folder / compiled, "pymunk", {"pymunk.py": ""}))
    monkeypatch.setattr(pins, "CFFI_IN_DISTRIBUTION", write_wheel(folder / cffi.WHEEL_IN_DISTRIBUTION, "cffi", backend))  # fmt: skip
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("POPDROP_RUNTIME_CACHE", str(tmp_path / "runtime"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in ("PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS"):
        monkeypatch.delenv(name, raising=False)
    with serving(folder) as address:
        for name in ("POPDROP_PYODIDE_URL", "PIP_INDEX_URL", "npm_config_registry"):
            monkeypatch.setenv(name, address)
        yield folder


@pytest.fixture
def program(tmp_path):
    """Puts a shell script on the PATH."""

    def install(name, script):
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)

    return install


@pytest.fixture
def dead_address():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unanswered.getsockname()[1]}/"


def cached():
    return sorted(entry.name.split("-")[0] for entry in cache_folder().iterdir())


def test_a_bare_machine_takes_pyodide_and_cffi_from_the_distribution():
    runtime = fetch_runtime(physics=True)
    assert (runtime.pyodide / "pyodide.mjs").read_bytes() == b"loader"
    modules = [path.name for folder in runtime.packages for path in folder.rglob("*.py")]
    assert modules == ["pure.py", "pymunk.py"]
    assert (runtime.packages[-1] / "_cffi_backend.so").is_file()
    assert "MIT" in runtime.licences["pure 1.0"]
    assert "https://example.invalid/pure" in runtime.licences["pure 1.0"]


def test_without_physics_neither_pymunk_nor_cffi_is_fetched():
    fetch_runtime(physics=False)
    assert cached() == ["pure", "pyodide"]


@pytest.mark.parametrize(
    ("changed", "kept"),
    [("pyodide.mjs", []), ("pure/*", ["pyodide"]), ("cffi-*", ["pure", "pymunk", "pyodide"])],
)
def test_a_changed_download_is_refused_and_not_kept(far, changed, kept):
    [file] = far.glob(changed)
    file.write_bytes(file.read_bytes() + b" ")
    with pytest.raises(FaultError, match="does not have the hash that Popdrop expects"):
        fetch_runtime(physics=True)
    assert cached() == kept


def test_a_distribution_that_cannot_be_had_is_a_fault(monkeypatch, dead_address):
    for address in (dead_address, os.environ["POPDROP_PYODIDE_URL"] + "missing", "no address"):
        monkeypatch.setenv("POPDROP_PYODIDE_URL", address)
        with pytest.raises(FaultError, match=r"could not be fetched.*POPDROP_PYODIDE_URL"):
            fetch_runtime(physics=False)


def test_an_index_out_of_reach_is_a_fault(monkeypatch, dead_address):
    monkeypatch.setenv("PIP_INDEX_URL", dead_address)
    with pytest.raises(FaultError, match=r"pip could not fetch pure 1\.0\. The first export needs"):
        fetch_runtime(physics=False)


@pytest.mark.skipif(not NPM, reason="needs npm")
def test_a_machine_with_npm_asks_npm_and_reports_its_failure(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", REAL_PATH)
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(FaultError, match=r"(?s)npm could not fetch Pyodide.*404"):
        fetch_runtime(physics=False)


@needs_a_shell
def test_a_damaged_package_from_npm_is_refused(program):
    program("npm", f"echo rubbish > pyodide-{pins.PYODIDE}.tgz")
    with pytest.raises(FaultError, match="does not have the hash"):
        fetch_runtime(physics=False)


@needs_a_shell
def test_an_environment_without_pip_uses_the_one_on_the_path(monkeypatch, program):
    monkeypatch.setattr(wheels, "find_spec", lambda name: None)
    with pytest.raises(FaultError, match=r"needs pip.*ensurepip"):
        fetch_runtime(physics=False)
    program("pip3", f'exec "{sys.executable}" -m pip "$@"')
    assert (fetch_runtime(physics=False).packages[0] / "pure.py").is_file()


@needs_a_shell
@pytest.mark.parametrize(("answer", "installs"), [("y", True), ("n", False)])
def test_a_terminal_is_asked_before_the_toolchain(answer, installs, program, monkeypatch, tmp_path):
    class Terminal(StringIO):
        def isatty(self):
            return True

    program("micromamba", "echo No space left; exit 1")
    monkeypatch.setattr(sys, "stdin", Terminal(f"{answer}\n"))
    monkeypatch.setattr(sys, "stderr", screen := Terminal())
    if installs:
        with pytest.raises(FaultError, match=r"(?s)micromamba could not install.*No space left"):
            cffi.fetch_cffi(tmp_path)
    else:
        assert (cffi.fetch_cffi(tmp_path) / "_cffi_backend.so").is_file()
    assert "Emscripten" in screen.getvalue()


def test_a_script_is_not_asked():
    assert terminal.agreed("Go on?")


@needs_a_shell
@pytest.mark.parametrize(("release", "used"), [("4.0.9", True), ("3.1.6", False)])
def test_the_machines_own_emscripten_serves_unless_it_is_old(release, used, program, tmp_path):
    (tmp_path / "Python.h").touch()
    program("emcc", f"echo {release}")
    program(f"python{pins.PYTHON}", f'echo "{tmp_path}"')
    assert bool(toolchain.find_toolchain(tmp_path)) == used


def test_a_damaged_cache_is_fetched_again():
    loader = fetch_runtime(physics=False).pyodide / "pyodide.mjs"
    loader.write_bytes(b"rubbish")
    fetch_runtime(physics=False)
    assert loader.read_bytes() == b"loader"


def test_an_interrupted_fetch_leaves_nothing():
    def fill(folder, scratch):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_folder("thing", fill)
    assert cached() == []


def test_what_a_killed_fetch_left_is_cleared_once_it_is_old():
    for name in (".draft-old", ".draft-in-use"):
        (cache_folder() / name).mkdir(parents=True)
    os.utime(cache_folder() / ".draft-old", (0, 0))
    cached_folder("thing", lambda folder, scratch: None)
    assert sorted(entry.name for entry in cache_folder().iterdir()) == [".draft-in-use", "thing"]


def test_fetches_at_once_end_with_one_whole_folder():
    together = threading.Barrier(4)

    def fill(folder, scratch):
        (folder / "first").touch()
        together.wait(60)
        (folder / "last").touch()

    with ThreadPoolExecutor(4) as pool:
        [folder] = set(pool.map(cached_folder, ["thing"] * 4, [fill] * 4))
    assert sorted(path.name for path in folder.iterdir()) == ["first", "last"]
    assert cached() == ["thing"]


def test_a_cache_that_cannot_be_written_is_a_fault(tmp_path):
    (tmp_path / "runtime").touch()
    with pytest.raises(FaultError, match=r"cannot be kept in .*POPDROP_RUNTIME_CACHE"):
        fetch_runtime(physics=False)


def test_the_cache_is_a_folder_of_the_personal_one(home, monkeypatch):
    monkeypatch.delenv("POPDROP_RUNTIME_CACHE")
    assert cache_folder() == Path(home, "cache", "runtime").resolve()
