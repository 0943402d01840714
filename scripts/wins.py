"""Brings the winning recordings in each game's `tests/wins` up to date: `wins.py [GAME...]`.

One whose moves still win only gets the game's present fingerprint and hash. Any other level is
solved anew.
"""

import sys
from pathlib import Path

from engine.faults import FaultError
from engine.loading.game import Game
from engine.snapshot import take_snapshot
from engine.storage.folders import bundled
from popdrop.app.parts import load_game
from popdrop.app.recording import Recording, physics_version
from popdrop.app.replay import Replay
from popdrop.tools.solving import solve

SECONDS = 300


def stamped_anew(game: Game, level: int, file: Path) -> Recording | None:
    """The recording as today's game would make it, if it still wins."""
    try:
        replay = Replay(game, old := Recording.read(file))
        replay.finish()
    except FaultError:
        return None
    if (replay.world.outcome, old.takes[-1].level) != ("won", level):
        return None
    old.takes[-1].hash, old.takes[-1].hash_format = take_snapshot(replay.world).digest(), 2
    return old.model_copy(update={"fingerprint": game.fingerprint, "physics": physics_version()})


def renew(game: Game) -> bool:
    """Returns whether every level has a recording."""
    complete = True
    for level in game.level_numbers:
        file = game.folder / "tests" / "wins" / f"{level:02}.json"
        if not (recording := stamped_anew(game, level, file)):
            verdict, won, _ = solve(game, level, 1, SECONDS, SECONDS)
            print(f"{game.id} {level}: {verdict}")
            recording = won.recording() if won else None
        if recording:
            recording.write(file)
        complete &= bool(recording)
    return complete


if __name__ == "__main__":
    with_wins = (wins.parents[1].name for wins in sorted(bundled("games").glob("*/tests/wins")))
    renewed = [renew(load_game(name)) for name in sys.argv[1:] or with_wins]
    sys.exit(0 if all(renewed) else 1)
