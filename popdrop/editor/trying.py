"""A level that is played, or shown being won, from the editor. Neither touches a save."""

from dataclasses import replace

from components.about import Requested
from components.widgets import Button, Widget
from engine.events import Event
from engine.expression.fields import ALWAYS
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.units import ticks_in
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from systems.ui.surface import Surface

_LINGER = ticks_in(5)  # After the end


class Trial:
    """Whatever would leave the level, such as its pause button, ends it."""

    def __init__(self, game: Game, definition: Definition, way_back: Widget) -> None:
        self._definition, self._game = _with_way_back(definition, way_back), game
        self._left = _LINGER
        self._begin()

    def tick(self) -> list[Event]:
        """Advances it."""
        events = self._session.tick(self.surface.take_inputs())
        asked = {event.command for event in events if isinstance(event, Requested)}
        self._left = _LINGER if self.surface.world.playing else self._left - 1
        if asked & {"restart", "ask_restart"}:
            self._begin()
            return []
        self.over = bool(asked) or not self._left
        return events

    def _begin(self) -> None:
        self._session = Session(self._game)
        self._session.start(self._definition)
        self.surface, self.over = Surface(self._session.world), False


class Showing:
    """Any press ends it."""

    def __init__(self, game: Game, recording: Recording) -> None:
        self._replay, self.over = Replay(game, recording), False
        self.surface, self._left = self._replay.surface, self._replay.remaining + _LINGER // 2

    def tick(self) -> list[Event]:
        """Advances it."""
        self._left -= 1
        given = self.surface.take_inputs()
        self.over = not self._left or any(getattr(i, "action", "press") == "press" for i in given)
        return self._replay.tick()


def _with_way_back(definition: Definition, way_back: Widget) -> Definition:
    """The game's pause button shows a pencil. If it has none, it gets one."""
    widgets = dict(definition.all(Widget))
    assert isinstance(way_back, Button)
    own = widgets.get("pause")
    button = (
        own.model_copy(update={"icon": way_back.icon})
        if isinstance(own, Button)
        else way_back.model_copy(update={"visible": ALWAYS})
    )
    return replace(
        definition, entries=definition.entries | {"widgets": widgets | {"pause": button}}
    )
