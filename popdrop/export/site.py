"""Puts a static site together."""

import contextlib
import json
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from typing import Any
from zipfile import ZIP_STORED

from components.looks import Backdrop
from engine.faults import Fault, MachineError
from engine.gl.font import Typeface
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.platform import current_platform
from engine.storage.folders import bundled
from engine.units import Color
from popdrop.app.catalogue import cover_of
from popdrop.app.loop import NAME
from popdrop.export import front
from popdrop.export.code import Plugins, engine_files
from popdrop.export.contents import game_files
from popdrop.export.icons import icons_of
from popdrop.export.packing import archive, as_gzip, as_xz, zipped
from popdrop.export.photographs import photographs
from popdrop.export.places import APP, BAKED, Places
from popdrop.export.runtime import Runtime, fetch_runtime, library_files, package_files
from popdrop.export.runtime.terminal import progress
from popdrop.export.sounds import baked_sounds
from popdrop.tools.check import inspect_levels, refuse_faults
from systems.render.backdrop import web_faults

_LAUNCHER_COLOR = Color(0.42, 0.31, 0.85)


class _Files(dict[str, bytes]):
    """Files that are named by their content, so that a copy in any cache stays right."""

    def add(self, name: str, content: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        self[url := f"{stem}-{_digest(content)}.{suffix}"] = content
        return url

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        folder = f"{name}-{_digest(b''.join(files.values()))}"
        self.update({f"{folder}/{file}": content for file, content in files.items()})
        return folder

    def add_download(self, name: str, content: bytes) -> dict[str, Any]:
        """Not named `.gz`, which some hosts would have the browser unpack on its way."""
        return {"url": self.add(f"{name}.bin", content), "size": len(content)}


def vet(games: list[Game], *, web: bool = True) -> list[Fault]:
    """Raises what keeps games from being exported, and returns the warnings."""
    faults = [fault for game in games for fault in inspect_levels(game)]
    refuse_faults(faults)
    Places(games)
    backdrops = (level.section(Backdrop) for game in games for level in game.definitions())
    with contextlib.suppress(MachineError):  # The warnings say so.
        for shader in {backdrop.shader for backdrop in backdrops if backdrop and web}:
            refuse_faults(web_faults(current_platform().offscreen(), shader))
    return faults


def build_site(games: list[Game], *, movable: bool = False) -> dict[str, bytes]:
    """The files of a site for games that have been vetted.

    Its saves are kept by its address. If it is `movable`, as on a host that gives each upload a
    new one, they are kept by its games.
    """
    menus = Game(bundled("data") / "menus")
    levels = [level for game in games for level in game.definitions()]
    plugins = Plugins(games)
    physics = any(system.keyword == "physics" for level in levels for system in level.systems)
    runtime = fetch_runtime(physics=physics or plugins.need_physics)
    library, packages = library_files(runtime), package_files(runtime)
    contents = engine_files(runtime)
    beside = (*library, *packages, *(str(path.relative_to(APP)) for path in contents))
    contents |= plugins.files(runtime, beside)

    files = _Files()
    with progress("Baking definitions, art and sound"):
        contents |= game_files(games, menus)
        contents |= photographs(games, partial(files.add, "photographs/model.webp"))
        contents[BAKED / "sounds.json"] = _add_sounds(
            files, levels, menus.level(), alone=not games[1:]
        )
    with progress("Compressing"):
        downloads = {
            "python": as_gzip((runtime.pyodide / "pyodide.asm.wasm").read_bytes()),
            "library": as_gzip(zipped(library, ZIP_STORED)),
            "packages": as_xz(archive({APP / name: content for name, content in packages.items()})),
            "game": as_xz(archive(contents)),
        }
    site = {
        "games": [game.id for game in games],
        "shelf": " ".join(sorted(game.id + game.identity for game in games)) if movable else "",
        "downloads": {name: files.add_download(name, packed) for name, packed in downloads.items()},
        **_add_pyodide(files, runtime),
    }
    scripts = {file.name: file.read_bytes() for file in sorted(front.WEB.glob("page/*.js"))}
    face = _front_of(games, menus, files)
    changing = {
        front.PAGE: face.page(f"{files.add_folder('page', scripts)}/main.js", site),
        front.MANIFEST: face.manifest(),
    }
    font = Typeface().files[0]
    licences = runtime.licences | plugins.licences
    licences["Fredoka One"] = font.with_name("OFL.txt").read_text("utf-8")
    return (
        files
        | changing
        | {
            front.WORKER: front.service_worker(list(files), changing),
            front.LICENCES: front.licences_page(licences),
        }
    )


def _add_sounds(
    files: _Files, levels: list[Definition], menus: Definition, *, alone: bool
) -> bytes:
    """Returns their index. A launcher with one game is seldom seen, and borrows its song."""
    baked = {sound.name: sound for sound in baked_sounds(levels)}
    song = next((sound for sound in baked.values() if sound.loop), None) if alone else None
    for sound in baked_sounds([menus]):
        baked.setdefault(sound.name, song if song and sound.loop else sound)
    sounds = {
        name: {"url": files.add("sounds/clip.mp3", sound.mp3), "loop": sound.loop}
        for name, sound in baked.items()
    }
    return json.dumps(sounds).encode()


def _add_pyodide(files: _Files, runtime: Runtime) -> dict[str, Any]:
    """Its modules end in `.js`, since not every server knows `.mjs`. It loads no packages."""
    modules = {
        f"{name}.js": (runtime.pyodide / f"{name}.mjs").read_bytes()
        for name in ("pyodide", "pyodide.asm")
    }
    lock = json.loads((runtime.pyodide / "pyodide-lock.json").read_bytes())
    return {"pyodide": files.add_folder("pyodide", modules), "lock": lock | {"packages": {}}}


def _front_of(games: list[Game], menus: Game, files: _Files) -> front.Front:
    card = cover_of(games[0], 1)
    icons = {
        size: files.add(f"icon-{size}.png", png) for size, png in icons_of(card, menus).items()
    }
    if games[1:]:
        return front.Front(
            NAME, ", ".join(game.title for game in games), _LAUNCHER_COLOR, None, icons
        )
    return front.Front(card["title"], card["blurb"], card["color"], card["logo"], icons)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
