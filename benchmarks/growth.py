"""What must not grow faster than its input: each at its usual size, and at ten times that."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from engine.storage.folders import bundled

_HEAD = "format: 2\ntitle: Big\n"
_MAP = "    map: |\n      R R B B G G\n       R B B G G\n"
_LAUNCHER = (
    "from popdrop.app.catalogue import all_cards; from popdrop.app.saves import Saves;"
    "all_cards(Saves.in_memory())"
)
_SONG = (
    "import sys; from components.audio import Music; from popdrop.app.parts import load_game;"
    "from systems.audio.jobs import music_job; level = load_game(sys.argv[1]).level();"
    "music_job(level, level.section(Music)).render()"
)


class Cost(NamedTuple):
    """Of one process."""

    seconds: float
    """Of the processor."""
    megabytes: float


def _cost(*arguments: object, exits_with: int = 0) -> Cost:
    line = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != exits_with:
        sys.exit(f"This has failed: {line!r}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _game(folder: Path, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(_HEAD + text, "utf-8")
    return folder


def bot_move(folder: Path, times: int) -> Cost:
    """Two moves of the smart bot on a half-full board of 19 x 25, or 60 x 80."""
    columns, rows = (19, 25) if times == 1 else (60, 80)
    lines = (" ".join("b.t."[(x + 2 * y) % 4] for x in range(columns)) for y in range(rows))
    level = "levels:\n  banana_cay:\n    map: |\n" + "".join(f"      {line}\n" for line in lines)
    game = _game(
        folder,
        f"extends: tropical-merge\nentities: {{board: {{drag: {{hoards: false}}}}}}\n{level}",
    )
    return _cost("-m", "popdrop", "sim", game, "--bot", "smart", "--seconds", 3)


def levels(folder: Path, times: int) -> Cost:
    """The first `check` of 60 or 600 levels of Bubble Shooter's kind."""
    own = "".join(f"  own_{n}:\n    moves: {n + 1}\n{_MAP}" for n in range(60 * times))
    game = _game(folder, f"extends: bubble-shooter\nlevels:\n{own}")
    return _cost("-m", "popdrop", "check", game)


def misnamed_pictures(folder: Path, times: int) -> Cost:
    """`check` of 60 or 600 pictures, each of which is named wrongly."""
    numbers = range(60 * times)
    prefabs = "".join(f"  p{n}: {{radius: 9, sphere: {{art: piece{n}.svg}}}}\n" for n in numbers)
    (_game(folder, f"prefabs:\n{prefabs}") / "art").mkdir()
    for number in numbers:
        shutil.copy(bundled("data") / "art" / "star.svg", folder / "art" / f"piece_{number}.svg")
    return _cost("-m", "popdrop", "check", folder, exits_with=1)


def launcher(_folder: Path, times: int) -> Cost:
    """The cards, after one of 5 or 50 installed games has been touched."""
    shelf = Path(os.environ["POPDROP_HOME"]) / "games"
    games = [_game(shelf / f"g{n}", "extends: hex-garden\n") for n in range(5 * times)]
    _cost("-c", _LAUNCHER)
    _game(games[0], "extends: hex-garden\nversion: 2\n")
    cost = _cost("-c", _LAUNCHER)
    shutil.rmtree(shelf)
    return cost


def song(folder: Path, times: int) -> Cost:
    """Synthesising a song of 30 or 300 seconds."""
    tracks = "{a: {instrument: marimba, reverb: 0.4}, b: {instrument: pad}}"
    notes = "{s: {a: C4 E4 G4 C5 | D4 F4 A4 D5 | E4 G4 B4 E5, b: C3 | F3 | G3}}"
    written = (
        f"tempo: 120, lowpass: 5000, tracks: {tracks}, sections: {notes}, form: {['s'] * 5 * times}"
    )
    return _cost(
        "-c", _SONG, _game(folder, f"extends: base/game\nmusic: s\nsongs: {{s: {{{written}}}}}")
    )


def check_over_sim(folder: Path) -> float:
    """`check` of a mod with one level, after an edit of that, over a `sim` of no length."""
    for moves in (1, 2):
        _game(folder, f"extends: bubble-shooter\nlevels:\n  own:\n    moves: {moves}\n{_MAP}")
        check = _cost("-m", "popdrop", "check", folder)
    return check.seconds / _cost("-m", "popdrop", "sim", folder, "--seconds", 0).seconds


def measure(scratch: Path) -> Iterator[tuple[str, object]]:
    """Processor time and peak memory, of a whole process each."""
    works: list[Callable[[Path, int], Cost]] = [bot_move, levels, misnamed_pictures, launcher, song]
    table = {}
    for work in works:
        usual, large = (work(scratch / f"{work.__name__}-{times}", times) for times in (1, 10))
        table[work.__name__] = {
            "usual_s": usual.seconds,
            "tenfold_s": large.seconds,
            "usual_mb": usual.megabytes,
            "tenfold_mb": large.megabytes,
        }
    yield "growth", table
    yield "check_vs_sim", check_over_sim(scratch / "mod")
