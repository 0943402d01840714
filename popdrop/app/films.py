"""The recording of each mode's best run, and of the run that is going on.

They lie beside the saves, which are written every second and must stay small.
"""

import contextlib
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import Any
from urllib.parse import quote

from engine.loading.game import Game
from engine.platform.interface import Files
from engine.storage.documents import Stored
from popdrop.app.migrations import packed_json
from popdrop.app.recording import Recording, Take, physics_version
from popdrop.app.save_format import unpacked_json

_BEST, _GOING = ".best-run", ".run"


class _Film(Stored):
    score: float
    made_with: str
    """It repeats only with the same definition and physics."""
    recording: str
    """Packed."""


class Films:
    """Losing one loses no progress, so whatever goes wrong with them is passed over."""

    def __init__(self, files: Files, worker: Executor, room: float) -> None:
        self._files, self._worker, self._room = files, worker, room

    def note(
        self, save: str, game: Game, recording: Recording, score: float, *, over: bool
    ) -> None:
        """Keeps the last take of a recording, with those of the same run before it."""
        take = recording.takes[-1]
        takes = [take.model_copy(update={"inputs": list(take.inputs)})]  # Play goes on.
        run = recording.model_copy(update={"takes": takes})
        self._worker.submit(self._keep, _name_of(save, game), game, run, score, over)

    def best_score(self, save: str, game: Game) -> float | None:
        """The score of the run that can be watched."""
        film = self._worker.submit(self._read, _name_of(save, game) + _BEST, game).result()
        return film.score if film else None

    def best_run(self, save: str, game: Game) -> Recording | None:
        """That run."""
        name = _name_of(save, game) + _BEST
        return _recording_in(self._worker.submit(self._read, name, game).result())

    def _keep(self, name: str, game: Game, run: Recording, score: float, over: bool) -> None:
        if earlier := _recording_in(self._read(name + _GOING, game)):
            run.takes[:0] = filter(_led_to(run.takes[0]), earlier.takes)
        film = _Film(
            score=score, made_with=_made_with(game), recording=packed_json(run.model_dump_json())
        )
        with contextlib.suppress(OSError):
            self._make_room(len(content := film.model_dump_json().encode()))
            self._files.write(name + (_BEST if over else _GOING), content)

    def _make_room(self, needed: int) -> None:
        """Drops the longest, since a browser has little room, and the saves come first."""
        names = (name for name in self._files.names() if name.endswith((_BEST, _GOING)))
        sizes = sorted((len(self._files.read(name) or b""), name) for name in names)
        if needed > self._room:
            raise OSError
        while sum(size for size, _ in sizes) + needed > self._room:
            self._files.delete(sizes.pop()[1])

    def _read(self, name: str, game: Game) -> _Film | None:
        with contextlib.suppress(OSError, ValueError):
            film = _Film.model_validate_json(self._files.read(name) or b"")
            return film if film.made_with == _made_with(game) else None
        return None


def score_to_film(variables: Mapping[str, Any], *, over: bool) -> float:
    """A run's score if it is the best, or may yet be. Otherwise 0."""
    score, best = variables.get("score"), variables.get("best_scores")
    if not isinstance(score, int | float) or not isinstance(best, list):
        return 0
    return 0 if over and any(isinstance(s, int | float) and s > score for s in best) else score


def _name_of(save: str, game: Game) -> str:
    return f"{save}.{quote(game.mode, safe='')}".removesuffix(".")


def _made_with(game: Game) -> str:
    return f"{game.fingerprint}, {physics_version()}"


def _recording_in(film: _Film | None) -> Recording | None:
    with contextlib.suppress(ValueError):
        return Recording.model_validate_json(unpacked_json(film.recording)) if film else None
    return None


def _led_to(last: Take) -> Callable[[Take], bool]:
    run = (last.level, last.start.seed)
    return lambda take: (take.level, take.start.seed) == run and 0 < take.ticks <= last.start.ticks
