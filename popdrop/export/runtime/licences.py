"""The licences of what a site bundles."""

import re
from email.parser import BytesHeaderParser
from pathlib import Path

from popdrop.export.runtime import pins
from popdrop.export.runtime.cache import files_in

_LICENCE_FILE = re.compile(r"licenses/|licen[cs]e|copying|notice", re.IGNORECASE)


def notice(licence: str, source: str) -> str:
    """What stands in for a licence whose text is not at hand."""
    return f"Licence: {licence}\nIts text, and the source: {source}\n"


# Pyodide's package holds no licence text, for itself or for what is compiled into it.
PYODIDE = {
    f"Pyodide {pins.PYODIDE}": notice("MPL-2.0", "https://github.com/pyodide/pyodide"),
    f"CPython {pins.PYTHON_RELEASE}": notice("PSF-2.0", "https://github.com/python/cpython"),
    "Emscripten": notice("MIT OR NCSA", "https://github.com/emscripten-core/emscripten"),
    "musl": notice("MIT", "https://musl.libc.org"),
    "libc++": notice("Apache-2.0 WITH LLVM-exception", "https://github.com/llvm/llvm-project"),
    "hiwire": notice("MPL-2.0", "https://github.com/pyodide/hiwire"),
    "libffi": notice("MIT", "https://github.com/libffi/libffi"),
    "Expat": notice("MIT", "https://github.com/libexpat/libexpat"),
    "HACL*": notice("MIT", "https://github.com/python/cpython/tree/main/Modules/_hacl"),
    "mpdecimal": notice("BSD-2-Clause", "https://www.bytereef.org/mpdecimal"),
    "SQLite": notice("public domain", "https://sqlite.org"),
    "zlib": notice("Zlib", "https://zlib.net"),
    "bzip2": notice("bzip2-1.0.6", "https://sourceware.org/bzip2"),
    "liblzma": notice("public domain, or 0BSD", "https://tukaani.org/xz"),
    "Zstandard": notice("BSD-3-Clause", "https://github.com/facebook/zstd"),
}
_COMPILED_INTO = {"pymunk": {"Munk2D": notice("MIT", "https://github.com/viblo/Munk2D")}}


def licences_of(packages: list[Path]) -> dict[str, str]:
    """The licence of Pyodide, of each unpacked package, and of what is compiled into them."""
    licences = dict(PYODIDE)
    for about in (about for package in packages for about in package.glob("*.dist-info")):
        licences |= licences_in(about)
    return licences


def licences_in(about: Path) -> dict[str, str]:
    """Those of one package, by its `.dist-info` folder."""
    facts = BytesHeaderParser().parsebytes((about / "METADATA").read_bytes())
    texts = [
        f"{name.removeprefix('licenses/')}:\n\n{path.read_text('utf-8', 'replace')}"
        for name, path in files_in(about).items()
        if _LICENCE_FILE.match(name)
    ]
    named = facts["License-Expression"] or facts["License"] or "not stated"
    source = facts["Home-page"] or facts["Project-URL"] or f"the package {facts['Name']}"
    own = {f"{facts['Name']} {facts['Version']}": "\n".join(texts) or notice(named, source)}
    return own | _COMPILED_INTO.get(facts["Name"], {})
