"""Which of the runtime's files are worth a player's download, and in what form.

Left out is what only builds, tests or documents a package, and what cannot work in a browser.
What a plug-in might reasonably import stays, though the engine may not use it.
"""

import re
from fnmatch import translate
from zipfile import ZipFile

from popdrop.export.runtime.bytecode import compile_modules
from popdrop.export.runtime.cache import files_in
from popdrop.export.runtime.fetching import Runtime


def _any_of(patterns: str) -> re.Pattern[str]:
    """Matches a file, a module or all of a folder that one of the patterns names."""
    endings = ("", ".py", "/*")
    return re.compile("|".join(translate(name + e) for name in patterns.split() for e in endings))


_LEFT_OUT_OF_PACKAGES = _any_of("""
    */tests */examples */conftest */py.typed *.pyi *.pxd *.pyx *.h *.c *.a *.pc *.md *.rst
    */LICENSE *.dist-info/*

    numpy/f2py numpy/testing numpy/_pyinstaller numpy/doc numpy/_configtool numpy/ma/testutils
    numpy/_core/include numpy/_core/lib numpy/_core/*_tests.*.so numpy/_core/_simd.*.so
    numpy/random/_examples numpy/random/lib numpy/linalg/lapack_lite.*.so numpy/*.txt

    pydantic/v1 pydantic/mypy

    pymunk/*_util pymunk/pymunk_extension_build pymunk/__pyinstaller
""")
_LEFT_OUT_OF_LIBRARY = _any_of("""
    */py.typed *.ini *.txt _pyio _pydatetime antigravity this __hello__ __phello__

    _pyrepl pdb bdb doctest pydoc unittest trace tabnanny pyclbr modulefinder pickletools
    compileall zipapp rlcompleter optparse pty tty getpass

    multiprocessing concurrent/futures/process concurrent/futures/interpreter
    concurrent/interpreters asyncio/windows_* asyncio/proactor_events asyncio/tools
    asyncio/__main__ ctypes/macholib plistlib

    ftplib imaplib poplib smtplib mailbox netrc socketserver wsgiref xmlrpc email/mime
    http/server http/cookie* urllib/robotparser logging/handlers logging/config

    encodings/cp[0357-9]* encodings/cp10* encodings/cp11* encodings/cp2* encodings/cp424
    encodings/iso* encodings/mac_* encodings/koi8_* encodings/euc_* encodings/gb* encodings/big5*
    encodings/shift_jis* encodings/hz encodings/johab encodings/kz1048 encodings/ptcp154
    encodings/tis_620 encodings/hp_roman8 encodings/palmos
""")
# No start imports these, or Python has them built in, and source is the smaller download.
_KEPT_AS_SOURCE = _any_of("""
    argparse calendar cmd code configparser csv fileinput filecmp gettext html http mimetypes
    pkgutil profile pstats shelve sqlite3 tarfile timeit tomllib tracemalloc _ast_unparse _pylong
    urllib/request xml/dom xml/etree xml/sax email/_header_value_parser email/generator
    email/headerregistry email/contentmanager email/policy encodings/cp12*

    abc codecs io os site stat ntpath posixpath genericpath runpy zipimport _collections_abc
    importlib/_bootstrap* importlib/util importlib/machinery

    pydantic/color pydantic/networks pydantic/experimental pydantic/deprecated
""")
_NAME_AND_VERSION = re.compile(rb"^(?:Metadata-Version|Name|Version): .*\n", re.MULTILINE)


def package_files(runtime: Runtime) -> dict[str, bytes]:
    """The files of the packages that are worth shipping, by their names on `sys.path`.

    Modules are bytecode without docstrings, or source if this machine cannot compile them. Of the
    metadata there is what `importlib.metadata.version` needs; licences are in `runtime.licences`.
    Unpack them in the browser: a `.so` file cannot be imported from inside a zip.
    """
    files = {}
    for package in runtime.packages:
        for name, path in files_in(package).items():
            if name.endswith(".dist-info/METADATA"):
                files[name] = b"".join(_NAME_AND_VERSION.findall(path.read_bytes())[:3])
            elif not _LEFT_OUT_OF_PACKAGES.match(name):
                files[name] = path.read_bytes()
    return _compiled(runtime, files)


def library_files(runtime: Runtime) -> dict[str, bytes]:
    """The same of the standard library. Zipped, they take the place of `python_stdlib.zip`."""
    with ZipFile(runtime.pyodide / "python_stdlib.zip") as library:
        names = (name for name in library.namelist() if not name.endswith("/"))
        files = {name: library.read(name) for name in names if not _LEFT_OUT_OF_LIBRARY.match(name)}
    return _compiled(runtime, files)


def _compiled(runtime: Runtime, files: dict[str, bytes]) -> dict[str, bytes]:
    sources = {
        name: content
        for name, content in files.items()
        if name.endswith(".py") and not _KEPT_AS_SOURCE.match(name)
    }
    if compiled := compile_modules(runtime, sources, docstrings=False):
        files = {name: content for name, content in files.items() if name not in sources} | compiled
    return dict(sorted(files.items()))
