"""cffi for the browser, of which there is no wheel to be had through pip.

pymunk comes compiled, so it needs only `_cffi_backend`: neither the `cffi` package nor pycparser.
"""

import ast
import re
import shutil
import tarfile
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from popdrop.export.runtime import distribution, pins
from popdrop.export.runtime.cache import cached_folder, entry_name
from popdrop.export.runtime.programs import failure, run
from popdrop.export.runtime.terminal import progress
from popdrop.export.runtime.toolchain import Toolchain, find_toolchain
from popdrop.export.runtime.wheels import download_source

_TAG = "cp" + pins.PYTHON.replace(".", "")
_MODULE = f"_cffi_backend.cpython-{pins.PYTHON.replace('.', '')}-wasm32-emscripten.so"
WHEEL_IN_DISTRIBUTION = (
    f"cffi-{pins.CFFI_IN_DISTRIBUTION.version}-{_TAG}-{_TAG}-{pins.PLATFORM}.whl"
)

# Pyodide links libffi itself. This describes that build to the `ffi.h` in cffi's source.
_FFI_TARGET = """\
typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;
typedef enum ffi_abi { FFI_WASM32_EMSCRIPTEN = 2, FFI_DEFAULT_ABI = 2 } ffi_abi;
#define FFI_CLOSURES 1
#define FFI_NATIVE_RAW_API 0
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned int nfixedargs
"""
# The paths are relative, so that none of this machine's ends up in a site.
_COMPILE = (
    *("-O2", "-fPIC", "-DNDEBUG", "-DFFI_BUILDING=1", "-DHAVE_SYNC_SYNCHRONIZE", "-Iheaders"),
    *("-c", "cffi/src/c/_cffi_backend.c", "-o", "backend.o"),
)
# Linking is a step of its own, without -O2: conda-forge's wasm-opt is too old for its Emscripten.
_LINK = (
    "-sSIDE_MODULE=2",
    "-sEXPORTED_FUNCTIONS=_PyInit__cffi_backend",
    "backend.o",
    "-o",
    _MODULE,
)
_SETTING = re.compile(r"(HAVE|SIZEOF|ALIGNOF|DOUBLE_IS|WITH|Py|PTHREAD|STDC|SYS_SELECT)_\w+")


def fetch_cffi(pyodide: Path) -> Path:
    """The folder of cffi: built if the machine can, else from Pyodide's distribution."""

    def fill(folder: Path, scratch: Path) -> None:
        if toolchain := find_toolchain(scratch):
            _build(toolchain, pyodide, folder, scratch)
        else:
            _download(folder)

    recipe = (
        pins.CFFI_SOURCE.sha256,
        pins.CFFI_IN_DISTRIBUTION.sha256,
        _FFI_TARGET,
        *_COMPILE,
        *_LINK,
    )
    return cached_folder(entry_name("cffi", f"for-{pins.PYODIDE}", *recipe), fill)


def _download(folder: Path) -> None:
    content = distribution.download(WHEEL_IN_DISTRIBUTION, pins.CFFI_IN_DISTRIBUTION.sha256)
    with ZipFile(BytesIO(content)) as wheel:
        wheel.extractall(folder, [n for n in wheel.namelist() if not n.startswith("cffi/")])


def _build(toolchain: Toolchain, pyodide: Path, folder: Path, scratch: Path) -> None:
    source = _unpack(download_source(pins.CFFI_SOURCE, scratch), scratch / "cffi")
    headers = scratch / "headers"
    shutil.copytree(toolchain.headers, headers, copy_function=shutil.copyfile)
    (headers / "pyconfig.h").write_text(_pyconfig(pyodide), "utf-8")
    shutil.copyfile(source / "src/c/libffi_arm64/include/ffi.h", headers / "ffi.h")
    (headers / "ffitarget.h").write_text(_FFI_TARGET, "utf-8")

    with progress(f"Building cffi {pins.CFFI_SOURCE.version}"):
        for step in (_COMPILE, _LINK):
            succeeded, output = run([*toolchain.emcc, *step], scratch)
            if not succeeded:
                raise failure(
                    "Emscripten could not build cffi, which physics needs. With neither `emcc` nor "
                    "`micromamba` on the PATH, it comes from Pyodide's distribution instead.",
                    output,
                )
    shutil.copyfile(scratch / _MODULE, folder / _MODULE)
    about = folder / f"cffi-{pins.CFFI_SOURCE.version}.dist-info"
    (about / "licenses").mkdir(parents=True)
    shutil.copyfile(source / "PKG-INFO", about / "METADATA")
    shutil.copyfile(source / "LICENSE", about / "licenses" / "LICENSE")


def _unpack(archive: Path, folder: Path) -> Path:
    """Leaves out the archive's top folder. Its names are trusted, since its hash is checked."""
    with tarfile.open(archive) as source:
        for member in source:
            if member.isfile() and (content := source.extractfile(member)):
                path = folder.joinpath(*PurePosixPath(member.name).parts[1:])
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())
    return folder


def _pyconfig(pyodide: Path) -> str:
    """Pyodide ships no headers, but its standard library lists what `pyconfig.h` defined."""
    with ZipFile(pyodide / "python_stdlib.zip") as library:
        module = ast.parse(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"))
    table = next(node for node in ast.walk(module) if isinstance(node, ast.Dict))
    settings = {
        str(key.value): value.value
        for key, value in zip(table.keys, table.values, strict=True)
        if isinstance(key, ast.Constant) and isinstance(value, ast.Constant)
    }
    lines = [
        f"#define {name} {value}"
        for name, value in settings.items()
        if _SETTING.fullmatch(name) and isinstance(value, int) and value  # 0 stands for undefined.
    ]
    return "\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""])
