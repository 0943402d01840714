"""The licences of what a desktop build bundles."""

import platform
import re
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

from engine.gl.font import Typeface
from popdrop.export.desktop.libraries import Entry
from popdrop.export.runtime.licences import PYODIDE, licences_in, notice

# Python is made with these, whether they are inside it or files of their own.
_IN_PYTHON = ("libffi", "Expat", "HACL*", "mpdecimal", "SQLite", "zlib", "bzip2", "liblzma")
_BY_FILE = {
    "lib(ssl|crypto)": ("OpenSSL", notice("Apache-2.0", "https://www.openssl.org")),
    "portaudio": ("PortAudio", notice("MIT", "https://www.portaudio.com")),
    "libsndfile": (
        "libsndfile, with FLAC, Ogg, Vorbis, Opus, mpg123 and LAME",
        notice(
            "LGPL-2.1-or-later and BSD-3-Clause", "https://github.com/bastibe/libsndfile-binaries"
        ),
    ),
    "zstd": ("Zstandard", PYODIDE["Zstandard"]),
    "vcruntime|msvcp|ucrtbase|api-ms-win": (
        "Microsoft's C and C++ runtime",
        "Redistributed under the licence terms of Visual Studio and the Windows SDK.",
    ),
}


def licences_for(found: list[Entry], binaries: list[Entry]) -> dict[str, str]:
    """Those of Python, of each package that a file was found in, and of the native libraries."""
    licences = {f"Python {platform.python_version()}": _of_python()}
    licences |= {name: PYODIDE[name] for name in _IN_PYTHON}
    for about in _packages_of({Path(source) for _, source, _ in found if source}):
        licences |= licences_in(about)
    for pattern, (owner, text) in _BY_FILE.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name, _, _ in binaries):
            licences[owner] = text
    for name, source, _ in found:
        if Path(name).name == "COPYING" and ".dist-info" not in name:
            licences[Path(name).as_posix()] = Path(source).read_text("utf-8", "replace")
    return licences | {"Fredoka One": Typeface().files[0].with_name("OFL.txt").read_text("utf-8")}


def _packages_of(sources: set[Path]) -> list[Path]:
    """Their `.dist-info` folders. PyInstaller's own code starts the program."""
    folders = set()
    for package in distributions():
        files = [Path(str(package.locate_file(file))) for file in package.files or ()]
        if package.name == "pyinstaller" or not sources.isdisjoint(files):
            folders |= {f.parent for f in files if f.match("*.dist-info/METADATA")}
    return sorted(folders, key=lambda folder: folder.name.casefold())


def _of_python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return file.read_text("utf-8", "replace")
    return notice("PSF-2.0", "https://github.com/python/cpython")
