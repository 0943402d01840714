"""What the menus are told about each game."""

import pickle
from collections.abc import Collection, Iterable
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

import components
from components.about import About
from components.prefab_look import PrefabLook
from engine.definition.spec import files_in
from engine.faults import FaultError
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.loading.overlays import Mode
from engine.storage.baked import baked
from engine.storage.cache import cached
from engine.storage.folders import built_games, bundled, game_folders
from engine.storage.stamps import stamps_in
from popdrop import __version__
from popdrop.app.parts import plugin_stamps
from popdrop.app.save_format import Save
from popdrop.app.save_names import Identity
from popdrop.app.saves import Saves

Card = dict[str, Any]
COVERS = "the launcher's covers"
"""Their recipe, in an export."""
_MOVES = {"dropped", "fired", "picked", "turn_ended"}


def card_of(game: Game, level: int, save: Save, *, erased: bool) -> Card:
    """The card of a sound game, as one of its levels describes it."""
    definition = game.level(level)
    about = definition.section(About) or About()
    lines = [{"text": line.text, "show": _looks(definition, line.show)} for line in about.help]
    card = cover_of(game, level) | {"help": lines, "picker": about.picker, "mode": game.mode}
    return _with_progress(card, save, erased=erased)


def all_cards(saves: Saves) -> list[Card]:
    """A card for every shipped and installed game. A broken game's card holds its first fault."""
    cards = []
    for cover in _covers():
        name, title = saves.name_of(Identity(*cover["identity"])), cover["title"]
        save, erased = saves.peek(name, title), saves.was_erased(name, title)
        cards.append(_with_progress(cover, save, erased=erased))
    return sorted(cards, key=lambda card: (card["order"], card["title"]))


class _BakedCovers(pickle.Unpickler):
    """An export writes each path as text, since it is a path of another machine."""

    def persistent_load(self, pid: str) -> Path:
        return Path(pid)


def _covers() -> list[Card]:
    """Loading every game takes seconds, so each is cached until a file that it uses changes."""
    if file := baked(COVERS, ".pickle"):
        return list(_BakedCovers(BytesIO(file.read_bytes())).load())
    code = Path(components.__file__).parent, Path(__file__).parent
    shared = _hashed((__version__, stamps_in(bundled("data"), *code), plugin_stamps()))
    stamp_of = cache(lambda folder: _hashed((str(folder), stamps_in(folder))))
    loaded = cache(_cover_in)
    folders = list((built_games() or game_folders()).values())

    def cover(folder: Path, roots: Collection[Path]) -> Card:
        def make() -> dict[str, Any]:
            return {"card": np.frombuffer(pickle.dumps(loaded(folder)), np.uint8)}

        # No game can write to the cache, and what is damaged there is never returned.
        stamps = {root: stamp_of(root) for root in roots}
        stored = cached(ascii((shared, str(folder), stamps)).encode(), make)
        card: Card = pickle.loads(stored["card"].tobytes())
        # What it extends is known only now. A broken one may be mended by any other game.
        used = {*(folders if card["fault"] else card["roots"])}
        return card if used <= {*roots} else cover(folder, sorted({*roots, *used}))

    return [cover(folder, [folder]) for folder in folders]


def _hashed(facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()


def _cover_in(folder: Path) -> Card:
    from engine.gl.raster import rasterise

    known: Card = {}
    try:
        game = Game(folder)
        known = {"title": game.title, "identity": list(Identity.of(game))}
        card = cover_of(game, 1)
        for file in files_in([card["logo"], card["modes"], *map(list, card["cover"])]):
            rasterise(file, 8)  # Broken art must not bring the launcher down.
    except FaultError as error:
        return _blank(folder.name, About()) | known | {"fault": error.faults[0].brief}
    return card | {"roots": [root for root in game.roots[1:] if root != bundled("data")]}


def cover_of(game: Game, level: int) -> Card:
    """A card without the player's progress."""
    definition = game.level(level)
    about, lasting = definition.section(About) or About(), definition.header.lasting
    return _blank(game.id, about) | {
        "identity": list(Identity.of(game)),
        "title": definition.header.title,
        "cover": _looks(definition, about.cover),
        "modes": [{"name": name, **vars(mode)} for name, mode in definition.all(Mode).items()],
        "lasting": lasting,
        "levels": [] if lasting else game.level_names,
        "level": level,
    }


def _looks(definition: Definition, names: Iterable[str]) -> list[PrefabLook]:
    return [PrefabLook.of(definition, definition.prefab(name)) for name in names]


def _blank(game_id: str, about: About) -> Card:
    return {
        "id": game_id,
        "identity": [game_id, game_id, "", game_id],
        "title": game_id,
        "fault": "",
        "blurb": about.blurb,
        "logo": about.logo,
        "modes": [],
        "mode": "",
        "color": about.color,
        "order": about.order,
        "cover": [],
        "lasting": False,
        "levels": [],
        "level": 1,
    }


def _with_progress(card: Card, whole: Save, *, erased: bool) -> Card:
    saves = whole.modes | {"": whole}
    save, modes = saves.get(card["mode"], Save()), card["modes"]
    stars = _numbers(save.profile.get("level_stars"))
    return card | {
        **_standing(save),
        "stars": {name: stars[name] for name in card["levels"] if name in stars},
        "erased": erased,
        "at_stake": bool(save.board and save.board.variables.get("score")),
        "plain": _standing(whole),
        "modes": [mode | _standing(saves.get(mode["name"], Save())) for mode in modes],
        "last_mode": whole.last_mode,
    }


def _standing(save: Save) -> Card:
    """Whether a save has a game `going`, and its `best` scores, each with its day if known."""
    board, runs = save.board, save.profile.get("best_runs")
    runs = [run for run in runs if isinstance(run, dict)] if isinstance(runs, list) else []
    best = []
    for score in sorted(_numbers(save.profile.get("best_scores")).values(), reverse=True):
        run: dict[str, Any] = next((run for run in runs if run.get("score") == score), {})
        runs = [other for other in runs if other is not run]
        best.append({"score": score, "day": str(run.get("day", "")), "boosted": run.get("boosted")})
    moved = board and (board.variables.get("score") or not _MOVES.isdisjoint(board.events))
    return {"going": bool(moved), "best": best}


def _numbers(kept: Any) -> dict[Any, float]:
    """The numbers of a list or map. A game may keep anything under a name that the menus read."""
    entries = (
        kept if isinstance(kept, dict) else dict(enumerate(kept)) if isinstance(kept, list) else {}
    )
    return {key: value for key, value in entries.items() if isinstance(value, int | float)}
