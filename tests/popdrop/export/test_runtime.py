"""The real runtime, from the package registries, run under node."""

import json
import marshal
import os
import shutil
import sys
from importlib.metadata import version
from importlib.util import MAGIC_NUMBER

import pytest

from engine.faults import FaultError
from popdrop.export.runtime import (
    cffi,
    compile_modules,
    distribution,
    fetch_runtime,
    library_files,
    package_files,
    pins,
)
from popdrop.export.runtime.toolchain import Toolchain
from tests.popdrop.export.runtime_kit import in_pyodide

pytestmark = pytest.mark.skipif(not shutil.which("npm"), reason="needs npm and node")

MODULE = b'"""Says hello."""\ndef greet():\n    """A greeting."""\n    return "hello"\n'


@pytest.mark.long
def test_the_shipped_files_run_the_libraries_and_our_bytecode(runtime, tmp_path):
    ours = compile_modules(runtime, {"pkg/__init__.py": b"", "pkg/mod.py": MODULE})
    assert list(ours) == ["pkg/__init__.pyc", "pkg/mod.pyc"]
    code = """
import importlib.metadata, importlib.util, json, sys
import esper, numpy as np, numpy.polynomial, numpy.typing, pydantic, pkg.mod
import csv, sqlite3, statistics, tomllib, urllib.request, wave, xml.etree.ElementTree

class Piece(pydantic.BaseModel):
    size: int

json.dumps({
    "size": Piece(size="3").size,
    "numbers": [
        np.linalg.inv([[2.0]]).item(), np.fft.rfft([1, 1])[0].real, np.median([1, 2, 9]),
        np.random.default_rng(1).integers(1).item(),
    ],
    "ours": [pkg.mod.greet(), pkg.mod.greet.__doc__],
    "esper": importlib.metadata.version("esper"),
    "magic": importlib.util.MAGIC_NUMBER.hex(),
    "python": sys.version.split()[0],
})
"""
    assert in_pyodide(runtime, tmp_path, code, ours) == {
        "size": 3,
        "numbers": [0.5, 2, 2, 0],
        "ours": ["hello", "A greeting."],
        "esper": "3.9",
        "magic": pins.MAGIC_NUMBER.hex(),
        "python": pins.PYTHON_RELEASE,
    }


def test_what_no_player_needs_is_left_out(runtime):
    names = [*package_files(runtime), *library_files(runtime)]
    unwanted = (
        "/tests/",
        ".pyi",
        "f2py",
        "/include/",
        "pydantic/v1",
        "unittest/",
        "pymunk",
        "cffi",
    )
    assert [name for name in names if any(word in name for word in unwanted)] == []
    assert {"numpy/__init__.pyc", "typing.pyc", "encodings/cp437.pyc"} <= set(names)


def test_a_later_fetch_needs_no_program_and_says_nothing(runtime, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "executable", "")
    capsys.readouterr()
    assert fetch_runtime(physics=False) == runtime
    assert capsys.readouterr() == ("", "")


def test_everything_bundled_has_a_licence(runtime):
    named = {name.split()[0].replace("_", "-"): text for name, text in runtime.licences.items()}
    assert "MPL-2.0" in named["Pyodide"]
    assert "PSF-2.0" in named["CPython"]
    for pin in pins.WHEELS:
        assert "copyright" in named[pin.name].lower() or "OFL" in named[pin.name]  # Added apart.


def test_the_pin_of_the_distributions_cffi_is_that_of_its_lock_file(runtime):
    listed = json.loads((runtime.pyodide / "pyodide-lock.json").read_bytes())["packages"]["cffi"]
    assert listed["file_name"] == cffi.WHEEL_IN_DISTRIBUTION
    assert listed["sha256"] == pins.CFFI_IN_DISTRIBUTION.sha256


def test_the_browser_has_the_physics_of_the_desktop():
    assert version("pymunk").split(".")[:2] == pins.PYMUNK.version.split(".")[:2]


@pytest.mark.long
def test_bytecode_is_never_checked_against_a_source(runtime):
    code = compile_modules(runtime, {"pkg/mod.py": MODULE})["pkg/mod.pyc"]
    assert code[:8] == pins.MAGIC_NUMBER + b"\1\0\0\0"


@pytest.mark.skipif(sys.version_info[:2] == (3, 14), reason="this Python needs no node")
def test_without_a_compiler_there_is_only_what_was_compiled_before(runtime, monkeypatch):
    before = compile_modules(runtime, {"pkg/mod.py": MODULE})
    monkeypatch.setenv("PATH", "")
    assert compile_modules(runtime, {"pkg/mod.py": MODULE}) == before
    assert compile_modules(runtime, {"pkg/mod.py": MODULE + b"# changed"}) is None


def test_a_python_with_the_same_bytecode_needs_no_node(runtime, monkeypatch, tmp_path):
    monkeypatch.setattr(pins, "MAGIC_NUMBER", MAGIC_NUMBER)
    monkeypatch.setenv("POPDROP_RUNTIME_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    code = compile_modules(runtime, {"mod.py": MODULE})["mod.pyc"]
    assert marshal.loads(code[16:]).co_consts[0] == "Says hello."

    [kept] = (tmp_path / "cache").glob("*/*")
    kept.write_bytes(kept.read_bytes()[:-1])
    assert compile_modules(runtime, {"mod.py": MODULE}) == {"mod.pyc": code}


@pytest.mark.long
def test_a_source_that_is_not_python_is_a_fault_with_its_place(runtime):
    with pytest.raises(FaultError, match=r"bad\.py:2:\d+: This is not valid Python 3\.14"):
        compile_modules(runtime, {"bad.py": b"a = 1\nb = = 2\n"})


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("micromamba"), reason="needs micromamba")
def test_pymunk_steps_a_space_with_the_cffi_that_is_built(runtime, runtime_cache, tmp_path):
    physics = fetch_runtime(physics=True)
    code = """
import json, _cffi_backend, pymunk, pymunk.batch

space = pymunk.Space()
space.gravity = (0, -100)
ball = pymunk.Body(1, 1)
ball.position = (0, 10)
space.add(ball, pymunk.Circle(ball, 1), pymunk.Segment(space.static_body, (-9, 0), (9, 0), 0))
touches = []
space.on_collision(begin=lambda *_: touches.append(1))
for _ in range(300):
    space.step(1 / 60)
bodies = pymunk.batch.Buffer()
pymunk.batch.get_space_bodies(space, pymunk.batch.BodyFields.POSITION, bodies)

ffi = _cffi_backend.FFI()
json.dumps({
    "height": memoryview(bodies.float_buf()).cast("d")[1],
    "touches": len(touches),
    "through libffi": ffi.callback("double(int, double)", lambda a, b: a + b)(2, 0.5),
})
"""
    assert in_pyodide(physics, tmp_path, code) == {
        "height": pytest.approx(1, abs=0.2),
        "touches": 1,
        "through libffi": 2.5,
    }
    assert {"pymunk", "cffi", "Munk2D"} <= {name.split()[0] for name in physics.licences}
    assert not any(bytes(runtime_cache) in content for content in package_files(physics).values())


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
def test_a_failed_build_is_a_fault_with_the_compilers_words(runtime, tmp_path, monkeypatch):
    (tmp_path / "headers").mkdir()
    broken = Toolchain(("sh", "-c", "echo error: out of wasm; exit 1"), tmp_path / "headers")
    monkeypatch.setattr(cffi, "find_toolchain", lambda scratch: broken)
    monkeypatch.setenv("POPDROP_RUNTIME_CACHE", str(tmp_path / "cache"))
    with pytest.raises(FaultError, match=r"(?s)could not build cffi.*out of wasm"):
        cffi.fetch_cffi(runtime.pyodide)
    assert list((tmp_path / "cache").iterdir()) == []


def test_the_real_distribution_is_out_of_reach_of_tests():
    assert os.environ[distribution.ADDRESS_VARIABLE].startswith("file:")
