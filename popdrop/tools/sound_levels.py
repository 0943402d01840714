"""Remembers the levels in which `check` has found nothing, so that it can pass them by."""

import contextlib
from hashlib import sha256
from pathlib import Path

import components
import engine
import systems
from engine.loading.game import Game
from engine.storage.files import write_atomically
from engine.storage.folders import bundled, personal
from engine.storage.stamps import stamps_in
from engine.storage.trimming import note_growth, note_use
from popdrop import __version__
from popdrop.app.parts import plugin_stamps


class SoundLevels:
    """It forgets all when Popdrop changes, or any of the game's files that is not YAML."""

    def __init__(self, game: Game) -> None:
        code = (Path(str(package.__file__)).parent for package in (components, engine, systems))
        stamps = stamps_in(*game.roots, *code, bundled("shaders"), Path(__file__).parent)
        sources = set(map(str, game.sources))
        facts = __version__, plugin_stamps(), [stamp for stamp in stamps if stamp[0] not in sources]
        self._file = personal("cache") / f"{sha256(ascii(facts).encode()).hexdigest()[:32]}.sound"
        self._known: set[str] = set()
        self._sound: set[str] = set()
        note_use(self._file)
        with contextlib.suppress(OSError, ValueError):
            self._known = set(self._file.read_text("ascii").split())

    def has(self, game: Game, number: int) -> bool:
        """Whether a level is as it was when it was found sound."""
        if known := (digest := game.digest_of(number)) in self._known:
            self._sound.add(digest)
        return known

    def add(self, game: Game, number: int) -> None:
        """Notes that one is sound."""
        self._sound.add(game.digest_of(number))

    def keep(self) -> None:
        """Stores those that have been asked about or added."""
        with contextlib.suppress(OSError):
            write_atomically(self._file, content := " ".join(self._sound).encode(), sync=False)
            note_growth(len(content))
