"""What the menus are told about each game."""

from pathlib import Path
from typing import Any

from components.about import About
from components.widgets import Showpiece
from engine.definition.game import Game
from engine.definition.spec import files_in
from engine.faults import FaultError
from engine.folders import game_folders
from popdrop.saves import Save, Saves

Card = dict[str, Any]


def card_of(game: Game, level: int, save: Save) -> Card:
    """The card of a sound game, as one of its levels describes it."""
    definition = game.level(level)
    about = definition.section(About) or About()
    stars = _numbers(save.profile.get("level_stars"))
    return _blank(game.id) | {
        "save_name": game.save_name,
        "title": definition.header.title,
        "blurb": about.blurb,
        "logo": about.logo,
        "help": list(about.help),
        "color": about.color,
        "order": about.order,
        "cover": [Showpiece(definition, definition.prefab(name)) for name in about.cover],
        "lasting": definition.header.lasting,
        "score": _numbers(save.profile).get("score", 0),
        "levels": [] if definition.header.lasting else game.level_names,
        "level": level,
        "best_scores": sorted(_numbers(save.profile.get("best_scores")).values(), reverse=True),
        "stars": {name: stars[name] for name in game.level_names if name in stars},
        "at_stake": bool(save.board and save.board.variables.get("score")),
    }


def _numbers(kept: Any) -> dict[Any, float]:
    """The numbers of a list or map. A game may keep anything under a name that the menus read."""
    pairs = (
        kept.items()
        if isinstance(kept, dict)
        else enumerate(kept if isinstance(kept, list) else ())
    )
    return {key: value for key, value in pairs if isinstance(value, int | float)}


def all_cards(saves: Saves | None) -> list[Card]:
    """A card for every shipped and installed game. A broken game's card holds its first fault."""
    cards = [_card_in(folder, saves) for folder in game_folders().values()]
    return sorted(cards, key=lambda card: (card["order"], card["title"]))


def _card_in(folder: Path, saves: Saves | None) -> Card:
    from engine.gl.raster import rasterise

    title = folder.name
    try:
        game = Game(folder)
        title = game.title
        card = card_of(game, 1, saves.load(game.save_name, title) if saves else Save())
        shown = [card["logo"], *(prefab.components for _, prefab in card["cover"])]
        for file in files_in(shown):  # Broken art must not bring the launcher down.
            rasterise(file, 8)
    except FaultError as error:
        return _blank(folder.name) | {"title": title, "fault": error.faults[0].brief}
    return card


def _blank(game_id: str) -> Card:
    about = About()
    return {
        "id": game_id,
        "save_name": game_id,
        "title": game_id,
        "fault": "",
        "blurb": "",
        "logo": None,
        "help": [],
        "color": about.color,
        "order": about.order,
        "cover": [],
        "lasting": False,
        "score": 0,
        "levels": [],
        "level": 1,
        "best_scores": [],
        "stars": {},
        "at_stake": False,
    }
