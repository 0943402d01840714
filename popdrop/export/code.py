"""The Python that an export carries: the engine, and the plug-ins that its games use."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

import components
import engine
import popdrop
import systems
from engine.definition.reading import read_text
from engine.definition.registry import keywords_by_owner
from engine.faults import FaultError, Place
from engine.loading.game import Game
from popdrop.app.parts import PLUGIN_GROUP
from popdrop.export.places import APP, Archive
from popdrop.export.runtime import Runtime, compile_modules

_LEFT_OUT = (
    "engine/platform/desktop/",
    "popdrop/cli/",
    "popdrop/editor/",
    "popdrop/tools/",
    "popdrop/export/",
    "popdrop/_bundled/",
    "popdrop/frozen.py",
)
# The modules of the standard library that are in C there, and so are no files.
_BUILT_IN = (
    "array",
    "binascii",
    "cmath",
    "errno",
    "gc",
    "itertools",
    "math",
    "select",
    "sys",
    "time",
    "unicodedata",
    "zlib",
)
_NATIVE = (".so", ".pyd", ".dll", ".dylib")


def engine_files(runtime: Runtime) -> Archive:
    """All of Popdrop that play needs."""
    folders = (
        Path(str(package.__file__)).parent for package in (engine, components, systems, popdrop)
    )
    files = {name: file for folder in folders for name, file in _files_of(folder).items()}
    kept = (name for name in files if name.endswith(".py") and not name.startswith(_LEFT_OUT))
    return _compiled(runtime, {name: files[name].read_bytes() for name in kept}, docstrings=False)


class Plugins:
    """Those of the installed plug-ins whose keywords some games use, or that they name."""

    def __init__(self, games: Iterable[Game]) -> None:
        texts = (
            read_text(f)
            for game in games
            for f in game.files
            if f.suffix.lower() in (".yaml", ".yml")
        )
        words = {
            word
            for text in texts
            for word in re.findall(r"\w+", re.sub(r"(?m)(^|\s)#.*", "", text))
        }
        keywords = keywords_by_owner()
        self._used = [
            plugin
            for plugin in entry_points(group=PLUGIN_GROUP)
            if _package(plugin) in sys.modules
            and words & {_package(plugin), *keywords.get(_package(plugin), ())}
        ]
        self._files: dict[str, Path] = {}
        for plugin in self._used:
            module = sys.modules[_package(plugin)]
            for home in getattr(module, "__path__", None) or [str(module.__file__)]:
                self._files |= _files_of(Path(home))

    @property
    def sources(self) -> dict[str, Path]:
        """Their files on this machine, by the names on `sys.path`."""
        return self._files

    @property
    def distributions(self) -> list[str]:
        """The names under which they are installed."""
        return sorted({plugin.dist.name for plugin in self._used if plugin.dist})

    @property
    def need_physics(self) -> bool:
        """Whether any of them imports pymunk."""
        return any(name == "pymunk" for name, _ in self._imports())

    @property
    def licences(self) -> dict[str, str]:
        """What their packages say."""
        texts = {}
        for package in filter(None, (plugin.dist for plugin in self._used)):
            files = (
                file
                for file in package.files or ()
                if re.search("licen[cs]e|copying", str(file), re.IGNORECASE)
            )
            stated = package.metadata.get_all("License-Expression") or package.metadata.get_all(
                "License"
            )
            text = "\n".join(file.read_binary().decode(errors="replace") for file in files)
            texts[f"{package.name} {package.version}"] = (
                text or f"Licence: {''.join(stated or ['not stated'])}"
            )
        return texts

    def files(self, runtime: Runtime, beside: Iterable[str]) -> Archive:
        """Their files. Raises if one cannot run in a browser, among the files `beside` it."""
        present = {re.split(r"[/.]", name)[0] for name in (*self._files, *beside)}
        for name, file in self._files.items():
            if name.endswith(_NATIVE):
                raise FaultError.at(
                    Place(file), "This plug-in has compiled code, which a browser cannot run."
                )
        for name, place in self._imports():
            if name not in present and name != "builtins" and name not in _BUILT_IN:
                message = (
                    f"This plug-in imports `{name}`, which the browser's Python does not have."
                )
                raise FaultError.at(place, message)
        if not self._used:
            return {}
        about = APP / "plugins-0.dist-info"
        lines = (f"{plugin.name} = {plugin.value}" for plugin in self._used)
        return _compiled(
            runtime, {name: file.read_bytes() for name, file in self._files.items()}
        ) | {
            about / "METADATA": b"Name: plugins\nVersion: 0",
            about / "entry_points.txt": "\n".join((f"[{PLUGIN_GROUP}]", *lines)).encode(),
        }

    def _imports(self) -> Iterator[tuple[str, Place]]:
        """The packages that they cannot do without. One inside `try` or `if` is optional."""
        for file in (file for name, file in self._files.items() if name.endswith(".py")):
            waiting: list[ast.AST] = [ast.parse(file.read_bytes())]
            while waiting:
                match node := waiting.pop():
                    case ast.Import(names):
                        yield from (
                            (n.name.partition(".")[0], Place(file, node.lineno)) for n in names
                        )
                    case ast.ImportFrom(str(module), _, 0):
                        yield module.partition(".")[0], Place(file, node.lineno)
                    case _ if not isinstance(node, ast.Try | ast.If):
                        waiting += ast.iter_child_nodes(node)


def _package(plugin: EntryPoint) -> str:
    return plugin.module.partition(".")[0]


def _files_of(home: Path) -> dict[str, Path]:
    """A module, or all of a package, by the names on `sys.path`."""
    files = [home] if home.is_file() else home.rglob("*")
    named = {file.relative_to(home.parent).as_posix(): file for file in files if file.is_file()}
    return {
        name: file
        for name, file in named.items()
        if not re.search(r"/(\.|__pycache__/|tests/)", name)
    }


def _compiled(runtime: Runtime, files: dict[str, bytes], *, docstrings: bool = True) -> Archive:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    if compiled := compile_modules(runtime, sources, docstrings=docstrings):
        files = {name: content for name, content in files.items() if name not in sources} | compiled
    return {APP / name: content for name, content in files.items()}
