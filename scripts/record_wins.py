"""Records a win of the smart bot for each level of a game, in its `tests/wins` folder.

Run it with the environment's Python: `.venv/bin/python scripts/record_wins.py GAME [LEVEL...]`.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.tools.bots import SmartBot, play_out

SEEDS = range(1, 41)
LONGEST_GAME = 3600


def record_win(name: str, level: int) -> int | None:
    """Tries seeds in turn. Returns the one that won, if any did."""
    game = load_game(name)
    for seed in SEEDS:
        session = Session(game, seed=seed, record=True)
        session.start(game.level(level))
        play_out(session, SmartBot(seed), LONGEST_GAME)
        if session.world.outcome == "won":
            folder = game.folder / "tests" / "wins"
            folder.mkdir(parents=True, exist_ok=True)
            session.recording().write(folder / f"{level:02}.json")
            return seed
    return None


def main(name: str, *chosen: str) -> int:
    """Records on all cores, and fails if a level was never won."""
    levels = [*map(int, chosen)] or range(1, len(load_game(name).level_names) + 1)
    with ProcessPoolExecutor() as pool:
        seeds = dict(zip(levels, pool.map(partial(record_win, name), levels), strict=True))
    for level, seed in seeds.items():
        print(f"level {level}: " + (f"won with seed {seed}" if seed else "NOT WON"))
    return int(None in seeds.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
