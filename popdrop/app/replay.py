"""Plays a recording back."""

from engine.events import Event
from engine.loading.editions import FORMAT, edition_of
from engine.loading.game import Game
from engine.snapshot import build_world, take_snapshot
from engine.world import World
from popdrop.app.parts import load_game
from popdrop.app.recording import Recording, physics_version
from systems.ui.surface import Surface

EPILOGUE_SECONDS = 3.0
"""How long to go on after the end, to take in the result screen and its tune."""


def game_of(recording: Recording) -> Game:
    """The game that a recording was made with: today's, or a shipped one as it once was."""
    game = load_game(recording.game).in_mode(recording.mode)
    for format in range(FORMAT - 1, 0, -1) if game.fingerprint != recording.fingerprint else ():
        folder = edition_of(format).game_folders().get(recording.game)
        if folder and (earlier := Game(folder)).fingerprint == recording.fingerprint:
            return earlier
    return game


class Replay:
    """Steps through the takes. Past the end it lets the last world run on without input."""

    def __init__(self, game: Game, recording: Recording) -> None:
        self._game = game
        self._recording = recording
        self._upcoming = list(recording.takes)
        self._diverged = False
        self.remaining = sum(max(0, take.ticks - take.start.ticks) for take in recording.takes)
        """Recorded ticks that are still to come."""
        self._begin_take()
        self._settle()

    @property
    def world(self) -> World:
        """The present world."""
        return self.surface.world

    def tick(self) -> list[Event]:
        """Advances one tick, and returns its events."""
        self._settle()
        events = self.world.tick(self._inputs.get(self.world.ticks, ()))
        self.remaining = max(0, self.remaining - 1)
        self._compare()
        return events

    def finish(self) -> None:
        """Plays all that is left."""
        while self.remaining:
            self.tick()
        self._settle()

    def discrepancy(self) -> str | None:
        """Why the replay has not ended as the recording did, if it has not."""
        if not self._diverged:
            return None
        if self._recording.fingerprint != self._game.fingerprint:
            cause = "The game's definition has changed since it was made."
        elif self._recording.physics != physics_version():
            cause = f"It was made with {self._recording.physics}; this is {physics_version()}."
        else:
            cause = "It has been edited, or was made by another version of Popdrop."
        return f"The replay does not end as the recording did. {cause}"

    def _begin_take(self) -> None:
        self._take = self._upcoming.pop(0)
        self._inputs = self._take.inputs_by_tick()
        self.surface = Surface(build_world(self._game.level(self._take.level), self._take.start))
        self._compare()

    def _settle(self) -> None:
        while self._upcoming and self.world.ticks >= self._take.ticks:
            self._begin_take()

    def _compare(self) -> None:
        if self.world.ticks == self._take.ticks:
            digest = take_snapshot(self.world).digest(self._take.hash_format)
            self._diverged |= digest != self._take.hash
