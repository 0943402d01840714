"""What an exported page calls. It takes the place of the command line."""

import json
import sys

from engine.faults import FaultError, MachineError
from popdrop.app.launch import Launch
from popdrop.app.parts import load_game
from popdrop.app.recording import CrashError
from popdrop.app.session import state_of


class Page:
    """Opens on a game, or with no id on the launcher. The rest is from the address."""

    def __init__(self, game_id: str, level: str, seed: str, mode: str, code: str) -> None:
        game = load_game(game_id).in_mode(mode) if game_id else None
        try:
            dice = int(seed) if seed else None
        except ValueError as error:
            raise FaultError.at(None, f"`seed` needs a whole number, not `{seed}`.") from error
        number = game.level_number(level) if game and level else 0
        self.loop = Launch(game, number, dice, code=code).run()

    def state(self) -> str:
        """What `sim --json` prints, or `null` in the launcher."""
        session = self.loop.app.session
        return json.dumps(session and state_of(session.world))


def last_error() -> str:
    """The exception that has just reached the page, in a player's words."""
    error = sys.last_value
    if isinstance(error, FaultError):
        return "\n".join(fault.brief for fault in error.faults)
    if isinstance(error, MachineError):
        return str(error)
    cause = error.__cause__ if isinstance(error, CrashError) else error
    return f"Popdrop has met an error of its own. {type(cause).__name__}: {cause}"
