"""Puts a desktop build together."""

import json
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from engine.advice import command_line, to_install
from engine.faults import MachineError
from engine.loading.game import Game
from engine.storage.folders import bundled
from popdrop.app.catalogue import cover_of
from popdrop.export import front
from popdrop.export.code import Plugins
from popdrop.export.desktop.contents import data_files
from popdrop.export.desktop.delivery import deliver
from popdrop.export.desktop.naming import name_program, title_of
from popdrop.export.desktop.order import BUILT, LICENCES, Order
from popdrop.export.icons import SIZES, icons_of
from popdrop.export.runtime.programs import failure, run
from popdrop.export.runtime.terminal import progress

_SPEC = "from popdrop.export.desktop.freezing import freeze\nfreeze(SPECPATH)\n"


def write_program(games: list[Game], target: Path) -> str:
    """Builds games that have been vetted. Returns the name of what to double-click."""
    _require_tools()
    icon = icons_of(cover_of(games[0], 1), Game(bundled("data") / "menus"))[max(SIZES)]
    plugins = Plugins(games)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder).resolve()
        (scratch / "icon.png").write_bytes(icon)
        _freeze(_order(games, plugins, scratch), scratch)
        built = scratch / BUILT
        licences = json.loads((scratch / LICENCES).read_bytes()) | plugins.licences
        (built / front.LICENCES).write_bytes(front.licences_page(licences, "program"))
        name = name_program(built, title_of(games), icon, target)
        deliver(built, target)
    return name


def _require_tools() -> None:
    if getattr(sys, "frozen", False):
        raise MachineError("A desktop build cannot make another. Use an installed Popdrop.")
    if not find_spec("PyInstaller"):
        pins = bundled("data").parent / "scripts" / "constraints.txt"
        pinned = ("--constraint", pins) if pins.is_file() else ()
        command = command_line(sys.executable, "-m", "pip", "install", *pinned, "pyinstaller")
        raise MachineError(
            "A desktop build needs PyInstaller, which is in the extra `popdrop[desktop]`. "
            f"To add it to this Popdrop, in a clone too:\n  {command}"
        )
    if sys.platform == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        raise MachineError(f"A desktop build needs binutils.{to_install('binutils')}")


def _order(games: list[Game], plugins: Plugins, scratch: Path) -> Order:
    sources = {Path(name): file for name, file in plugins.sources.items()}
    modules = (name.with_suffix("").parts for name in sources if name.suffix == ".py")
    return Order(
        title=title_of(games),
        identifier=games[0].fingerprint if not games[0].id.isascii() else games[0].id,
        icon=scratch / "icon.png",
        files=data_files(games, scratch / "icon.png", scratch) | plugins.sources,
        modules=[".".join(parts).removesuffix(".__init__") for parts in modules],
        distributions=plugins.distributions,
        import_paths=sorted({file.parents[len(name.parts) - 1] for name, file in sources.items()}),
    )


def _freeze(order: Order, scratch: Path) -> None:
    """In a process of its own, since PyInstaller changes much that is global."""
    (scratch / "order.json").write_text(order.model_dump_json(), "utf-8")
    (spec := scratch / "popdrop.spec").write_text(_SPEC, "utf-8")
    options = ("--log-level", "WARN", "--distpath", scratch, "--workpath", scratch / "work")
    with progress("Building the program"):
        # -P: a game's folder may hold a `PyInstaller.py`.
        succeeded, output = run([sys.executable, "-P", "-m", "PyInstaller", *options, spec])
    if not succeeded:
        raise failure("PyInstaller could not build the program.", output)
