"""The editor as the application sees it: a bench, the widgets over it, and trials."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from components.camera import Camera
from components.widgets import Pressed
from engine.events import Event
from engine.faults import FaultError
from engine.inputs import Command, Pinch, Pointer, Wheel
from engine.loading.game import Game
from engine.platform.interface import Files
from engine.storage.folders import bundled
from engine.units import Point, ticks_in
from engine.world import World
from popdrop.editor.art import copy_picture, set_art
from popdrop.editor.bench import Bench
from popdrop.editor.buttons import Buttons
from popdrop.editor.desk import Desk
from popdrop.editor.drafts import State
from popdrop.editor.mods import own_folder_for
from popdrop.editor.project import Project
from systems.ui.surface import Surface

_WHEEL_DOUBLING = 600.0  # The distance that doubles the zoom
_LOOK_AT_DISK = ticks_in(1)
_LISTS = ("", "levels_page", "values_page")
_SHORTCUTS = {"undo": _LISTS, "redo": _LISTS, "save": _LISTS, "delete": ("",)}
"""With the pages on which each works."""


class Editor:
    """A `Guest` of the application."""

    def __init__(self, game: Game, level: int, journals: Files) -> None:
        name = game.name_of(min(level, game.level_numbers[-1]))
        folder, self._is_new = own_folder_for(game)
        game = game if folder == game.folder else Game(folder)
        self.bench = Bench(Project(game, game.number_of(name) or 1, journals))
        world = World(Game(bundled("data") / "editor").level(), seed=0)
        world.shared(Camera)  # So that two fingers pinch.
        self.desk = Desk(self.bench, Surface(world))
        self._buttons, self._pointer = Buttons(self.desk), Point(270, 480)
        self._pictures: list[Path] = []
        self._refused: dict[Path, str] = {}
        """The last outside change, so that a faulty one is told of once."""
        self._first_texts = self.bench.project.drafts.now.texts
        if self._is_new:
            self.desk.say(f"Changes go into your own game, {game.title}.")
        with self._telling():
            self._recover()
        world.begin()

    @property
    def has_left(self) -> bool:
        """Whether its user has asked to leave."""
        return self.desk.leaving

    @property
    def title(self) -> str:
        """For the window."""
        project = self.bench.project
        return f"{project.game.title}{' *' * bool(project.drafts.unsaved)} (editor)"

    @property
    def surfaces(self) -> list[Surface]:
        """Back to front."""
        return (
            [trial.surface] if (trial := self.desk.trial) else [self.bench.stage, self.desk.surface]
        )

    @property
    def is_typing(self) -> bool:
        """Whether its keyboard is up."""
        return self.desk.surface.page == "keyboard" and not self.desk.trial

    def tick(self) -> list[tuple[Surface, list[Event]]]:
        """Advances a trial, or else deals with the pointer and the buttons."""
        desk = self.desk
        if trial := desk.trial:
            heard = [(trial.surface, trial.tick())]
            if trial.over:
                self._end_trial()
            return heard if desk.trial else []
        inputs = desk.surface.take_inputs()
        for given in inputs:
            if isinstance(given, Pointer | Pinch | Wheel):
                self._on_bench(given)
        events = desk.surface.world.tick(inputs)
        for event in events:
            if isinstance(event, Pressed):
                with self._telling():
                    self._buttons.press(event.widget, event.row)
        if desk.surface.world.ticks % _LOOK_AT_DISK == 0 and not self.bench.is_busy:
            self._follow_disk()
        desk.tick()
        self.bench.stage.world.ticks += 1
        return [(desk.surface, events)]

    def command(self, command: Command) -> bool:
        """Takes the keys that mean something else here."""
        if self.desk.trial:
            if command == "back":
                self._end_trial()
            return command == "back"
        if self.is_typing:
            self.write("\b" * (command == "delete"))
            return command not in ("back", "full_screen")
        if self.desk.surface.page in _SHORTCUTS.get(command, ()):
            with self._telling():
                self._buttons.press(command, None)
        elif command == "back" and not self.desk.surface.page:
            self.desk.open("more")
            return True
        return False

    def write(self, text: str) -> None:
        """Takes typed characters."""
        for character in text if self.is_typing else "":
            name = {"\b": "rub_out", "\r": "enter", "\n": "enter"}.get(character, "key")
            if name != "key" or character.isprintable():
                with self._telling():
                    self._buttons.press(name, character)

    def drop(self, file: Path, at: Point) -> None:
        """Makes a picture the art of the piece in the palette that it is dropped on."""
        button = None if self.desk.trial else self.desk.surface.under(at)[0]
        brush = button.scope.locals["row"]["brush"] if button and button.name == "brush" else None
        with self._telling():
            if not (brush and brush.prefabs):
                raise FaultError.at(None, "Drop a picture onto a piece in the palette.")
            project = self.bench.project
            known = set(project.folder.glob("art/*"))
            picture = copy_picture(file, project.folder)
            self._pictures += {picture} - known
            with project.changing() as change:
                set_art(change, brush.prefabs[0], picture)
            self.bench.follow()

    def meet(self, error: FaultError) -> bool:
        """A fault ends a trial. One in showing the level itself ends the editor."""
        trial, self.desk.trial = self.desk.trial, None
        with self._telling():
            self.desk.say(error.faults[0].brief)
        return trial is not None

    def close(self) -> None:
        """Clears away what has come to nothing. Unsaved work is in the journal."""
        self.desk.stop_job()
        drafts = self.bench.project.drafts
        texts = [*drafts.now.texts.values(), *drafts.saved.values()]
        for picture in self._pictures:
            if not any(picture.name in text for text in texts):
                picture.unlink(missing_ok=True)
        untouched = drafts.now.texts == drafts.saved == self._first_texts
        if self._is_new and untouched and not drafts.changed_outside():
            shutil.rmtree(self.bench.project.folder, ignore_errors=True)

    @contextmanager
    def _telling(self) -> Iterator[None]:
        """Surrounds anything that may change the facts, or be refused."""
        try:
            yield
        except FaultError as error:
            self.desk.say(error.faults[0].message)
        except OSError as error:
            self.desk.say(f"A file cannot be read or written: {error.strerror}.")
        except ValueError as error:
            self.desk.say(str(error))
        self.desk.describe()

    def _on_bench(self, given: Pointer | Pinch | Wheel) -> None:
        if isinstance(given, Pinch):
            self.bench.pinch(given)
        elif isinstance(given, Wheel):
            self.bench.zoom(2 ** (-given.distance / _WHEEL_DOUBLING), self._pointer)
        elif given.action in ("release", "cancel"):
            with self._telling():
                self.bench.point(given)
        else:
            self._pointer = given.at
            self.bench.point(given)

    def _end_trial(self) -> None:
        assert self.desk.trial
        outcome, self.desk.trial = self.desk.trial.surface.world.outcome, None
        with self._telling():
            self.desk.say("" if outcome == "playing" else f"It was {outcome}.")

    def _recover(self) -> None:
        project = self.bench.project
        if state := project.drafts.left_unsaved():
            project.open(state, project.drafts.take)
            self.bench.follow(fit=True)
            self.desk.say("Your unsaved work is back.")

    def _follow_disk(self) -> None:
        """Takes outside changes to files that have not been edited here. Others wait for a save."""
        project = self.bench.project
        drafts, unsaved = project.drafts, project.drafts.unsaved
        news = {
            file: text for file, text in drafts.changed_outside().items() if file not in unsaved
        }
        if news and news != self._refused:
            self._refused = news
            with self._telling():
                state = State(drafts.now.texts | news, drafts.now.level)
                project.open(state, partial(drafts.start_over, news))
                self.bench.follow()
