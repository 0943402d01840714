"""A game's file holds a save for each of its modes. They share a clock and some variables."""

from engine.loading.game import Game
from engine.variables import Variable
from popdrop.app.save_format import Save


def save_for(game: Game, whole: Save) -> Save:
    """The save of the mode that a game is in."""
    return _sharing(game, whole, whole.modes.get(game.mode, Save())) if game.mode else whole


def with_save(game: Game, whole: Save, save: Save) -> Save:
    """The whole file, with a new save for the mode that a game is in."""
    modes = whole.modes | {game.mode: save} if game.mode else whole.modes
    outer = _sharing(game, save, whole) if game.mode else save
    return outer.model_copy(update={"modes": modes, "last_mode": game.mode})


def _sharing(game: Game, giver: Save, taker: Save) -> Save:
    declared = game.level().all(Variable)
    shared = {k: v for k, v in giver.profile.items() if k in declared and declared[k].shared}
    unchanged = [name for name in taker.origin.unchanged if name not in shared]
    changes = {
        "profile": taker.profile | shared,
        "origin": taker.origin.model_copy(update={"unchanged": unchanged}),
        "clock": giver.clock,
    }
    return taker.model_copy(update=changes)
