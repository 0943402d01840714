"""What runs in PyInstaller's process, in the place of a spec file."""

import json
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

import popdrop
from popdrop.export.desktop import libraries
from popdrop.export.desktop.licences import licences_for
from popdrop.export.desktop.order import BUILT, COMMAND, LICENCES, PLAYER, Order

_TOP = Path(popdrop.__file__).parents[1]
_OURS = ("popdrop", "systems", "components", "engine")
_NOT_OURS = re.compile(r"popdrop/_bundled/|.*/(__pycache__/|\.)")
# These choose their modules while they run, where no analysis sees it.
_CHOOSING = (
    "pyglet.app",
    "pyglet.display",
    "pyglet.gl",
    "pyglet.input",
    "pyglet.window",
    "moderngl_window.context.pyglet",
    "glcontext",
    "filelock",
)
# What our libraries would use if it were there, and what only the making of a build needs.
_LEFT_OUT = (
    "IPython",
    "PyInstaller",
    "_distutils_hack",
    "_pytest",
    "brotli",
    "hypothesis",
    "mypy",
    "numpy.f2py",
    "pip",
    "pkg_resources",
    "py",
    "pydoc_data",
    "pytest",
    "readline",
    "setuptools",
    "tkinter",
)
# rich could colour 500 languages, and is never asked to.
_LEXER = re.compile(r"pygments\.lexers\.(?!_mapping$|python$|special$)")


def freeze(folder: str) -> None:
    """Carries out the order in a folder, and leaves its results there."""
    scratch = Path(folder)
    order = Order.model_validate_json((scratch / "order.json").read_bytes())
    ours = _our_files()
    found = _analyse(order, ours)
    binaries = libraries.chosen(found.binaries, scratch)
    # Our sources come too: caches are named by them, and a web export is made of them.
    files = [(name, str(file), "DATA") for name, file in (ours | order.files).items()]
    data = libraries.without_links(found.datas) + files
    licences = licences_for([*found.pure, *found.binaries, *found.datas], binaries)
    (scratch / LICENCES).write_text(json.dumps(licences))

    modules = PYZ([entry for entry in found.pure if not _LEXER.match(entry[0])])
    programs = [_program(name, modules, found.scripts, order) for name in (COMMAND, PLAYER)]
    if sys.platform == "darwin":
        _bundle(programs, binaries + data, order, scratch)
    else:
        COLLECT(*programs, binaries, data, name=BUILT)


def _our_files() -> dict[str, Path]:
    files = (file for package in _OURS for file in (_TOP / package).rglob("*") if file.is_file())
    named = {file.relative_to(_TOP).as_posix(): file for file in files}
    return {name: file for name, file in named.items() if not _NOT_OURS.match(name)}


def _analyse(order: Order, ours: dict[str, Path]) -> Any:
    modules = [_module(name) for name in ours if name.endswith(".py")]
    modules += (module for package in _CHOOSING for module in _modules_of(package))
    about = (copy_metadata(name) for name in ("pymunk", *order.distributions))
    return Analysis(
        [str(Path(__file__).parents[2] / "frozen.py")],
        pathex=[str(path) for path in (_TOP, *order.import_paths)],
        hiddenimports=[*modules, *order.modules],
        datas=[*collect_data_files("font_fredoka_one"), *(row for rows in about for row in rows)],
        excludes=list(_LEFT_OUT),
    )


def _modules_of(package: str) -> list[str]:
    """Found by their files. To import some of pyglet's would take a display."""
    spec = find_spec(package.partition(".")[0])
    top = Path(str(spec and spec.origin)).parents[1]
    files = top.joinpath(*package.split(".")).rglob("*")
    names = (file.relative_to(top).as_posix() for file in files)
    return [_module(name) for name in names if name.endswith((".py", ".so", ".pyd"))]


def _module(file: str) -> str:
    return file.partition(".")[0].replace("/", ".").removesuffix(".__init__")


def _program(name: str, modules: Any, scripts: Any, order: Order) -> Any:
    # Without a locale, Linux would have no file with an accent in its name.
    options = [("X utf8", None, "OPTION")] if sys.platform == "linux" else []
    return EXE(
        modules,
        scripts,
        options,
        name=name,
        console=name == COMMAND,
        icon=None if sys.platform == "linux" else str(order.icon),
        exclude_binaries=True,
    )


def _bundle(programs: list[Any], files: list[Any], order: Order, scratch: Path) -> None:
    """On macOS all is inside an application, which starts the last of the programs."""
    BUNDLE(
        COLLECT(*programs, files, name="loose"),
        name=f"{PLAYER}.app",
        icon=str(order.icon),
        version=popdrop.__version__,
        bundle_identifier="games.popdrop." + re.sub(r"[^A-Za-z0-9]", "-", order.identifier),
        info_plist={
            "CFBundleExecutable": PLAYER,
            "CFBundleName": order.title,
            "CFBundleDisplayName": order.title,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
    (scratch / BUILT).mkdir()
    shutil.move(scratch / f"{PLAYER}.app", scratch / BUILT)
