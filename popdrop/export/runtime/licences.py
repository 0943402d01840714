"""The licences of what a site bundles."""

import re
from email.parser import BytesHeaderParser
from pathlib import Path

from popdrop.export.runtime import pins
from popdrop.export.runtime.cache import files_in

_LICENCE_FILE = re.compile(r"licenses/|licen[cs]e|copying|notice", re.IGNORECASE)


def _notice(licence: str, source: str) -> str:
    return f"Licence: {licence}\nIts text, and the source: {source}\n"


# Pyodide's package holds no licence text, for itself or for what is compiled into it.
_PYODIDE = {
    f"Pyodide {pins.PYODIDE}": _notice("MPL-2.0", "https://github.com/pyodide/pyodide"),
    f"CPython {pins.PYTHON_RELEASE}": _notice("PSF-2.0", "https://github.com/python/cpython"),
    "Emscripten": _notice("MIT OR NCSA", "https://github.com/emscripten-core/emscripten"),
    "musl": _notice("MIT", "https://musl.libc.org"),
    "libc++": _notice("Apache-2.0 WITH LLVM-exception", "https://github.com/llvm/llvm-project"),
    "hiwire": _notice("MPL-2.0", "https://github.com/pyodide/hiwire"),
    "libffi": _notice("MIT", "https://github.com/libffi/libffi"),
    "Expat": _notice("MIT", "https://github.com/libexpat/libexpat"),
    "HACL*": _notice("MIT", "https://github.com/python/cpython/tree/main/Modules/_hacl"),
    "mpdecimal": _notice("BSD-2-Clause", "https://www.bytereef.org/mpdecimal"),
    "SQLite": _notice("public domain", "https://sqlite.org"),
    "zlib": _notice("Zlib", "https://zlib.net"),
    "bzip2": _notice("bzip2-1.0.6", "https://sourceware.org/bzip2"),
    "liblzma": _notice("public domain, or 0BSD", "https://tukaani.org/xz"),
    "Zstandard": _notice("BSD-3-Clause", "https://github.com/facebook/zstd"),
}
_COMPILED_INTO = {"pymunk": {"Munk2D": _notice("MIT", "https://github.com/viblo/Munk2D")}}


def licences_of(packages: list[Path]) -> dict[str, str]:
    """The licence of Pyodide, of each unpacked package, and of what is compiled into them."""
    licences = dict(_PYODIDE)
    for about in (about for package in packages for about in package.glob("*.dist-info")):
        facts = BytesHeaderParser().parsebytes((about / "METADATA").read_bytes())
        texts = [
            f"{name.removeprefix('licenses/')}:\n\n{path.read_text('utf-8', 'replace')}"
            for name, path in files_in(about).items()
            if _LICENCE_FILE.match(name)
        ]
        named = facts["License-Expression"] or facts["License"] or "not stated"
        source = facts["Home-page"] or facts["Project-URL"] or f"the package {facts['Name']}"
        licences[f"{facts['Name']} {facts['Version']}"] = "\n".join(texts) or _notice(named, source)
        licences |= _COMPILED_INTO.get(facts["Name"], {})
    return licences
