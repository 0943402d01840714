"""Finds every fault of a game: in its definition, its files and its first moments."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from components.audio import MOST_SONG_SECONDS, MOST_SOUND_SECONDS, Music, Sound
from components.looks import Backdrop
from components.models import Assembly
from components.updates import Renamed
from components.widgets import Widget
from engine.audio.recordings import read_music, read_recording
from engine.definition.checker import Checker
from engine.expression.fields import Formula
from engine.faults import Fault, FaultError, MachineError, Place
from engine.gl.font import drawn_part
from engine.gl.raster import rasterise
from engine.limits import collecting_cuts
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.platform import current_platform
from engine.storage.kinds import PICTURES, SOUNDS
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.tools.lettering import lettering_flaws
from popdrop.tools.lint import awkward_widgets, idle_maps, idle_parts
from popdrop.tools.misplaced import Misplaced, misplaced_in
from popdrop.tools.renames import stray_renames
from popdrop.tools.sound_levels import SoundLevels
from systems.ui.layout import lay_out

ShaderTrial = Callable[[Backdrop], list[Fault] | None]
"""Raises a shader's faults, and may return warnings."""


def faults_of(name: str) -> list[Fault]:
    """The faults and warnings of the game with an id, in a folder or in a zip, in reading order."""
    try:
        game = load_game(name)
    except FaultError as error:
        return error.faults
    return inspect_levels(game)


def inspect_levels(
    game: Game, numbers: Iterable[int] = (), try_shader: ShaderTrial | None = None
) -> list[Fault]:
    """The faults and warnings of some levels, or else of all in every mode.

    Shaders compile offscreen, unless it is told how.
    """
    inspection, sound = _Inspection(), None
    if chosen := [(game, number) for number in numbers]:
        for _, number in chosen:
            inspection.level(game, number)
    else:
        sound = SoundLevels(game)
        for name in ("", *game.mode_names):
            with _noting(inspection.faults):
                inspection.levels(game.in_mode(name), sound)
    inspection.faults += stray_renames(game, inspection.renaming)
    outside = inspection.files(try_shader or _compile_offscreen)
    if sound and not outside and not try_shader:
        sound.keep()
    faults = FaultError(*inspection.faults, *outside)
    return faults.moved(game.folder, game.archive or game.folder).faults


class _Inspection:
    """What many levels share is looked at once, and no level is held on to."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.renaming: list[Definition] = []
        self._first: Definition | None = None
        self._found: set[Path] = set()
        self._backdrops: dict[str, Backdrop] = {}
        self._effects: set[Path | None] = set()
        self._songs: set[Path | str] = set()
        self._art: object = None

    def levels(self, game: Game, sound: SoundLevels) -> None:
        """The first is always looked at, and so gives the warnings that all have."""
        warnings = {fault for fault in self.level(game, 1) if fault.warning}
        for number in game.level_numbers[1:]:
            if not sound.has(game, number) and self.level(game, number) <= warnings:
                sound.add(game, number)

    def level(self, game: Game, number: int) -> set[Fault]:
        faults: list[Fault] = []
        checker, alike = Checker(), False
        with _noting(faults), collecting_cuts(faults):
            definition = game.level(number, checker)
            alike, self._art = definition.art is self._art, definition.art
            if not alike:
                faults += self._shared_parts(definition)
            faults += (found.fault for found in rehearsed(game, definition))
        faults += idle_maps(checker) if alike else idle_parts(checker)
        with _noting(faults):
            faults += lettering_flaws(checker, only_variables=alike)
        self._found.update(checker.found.values())
        self.faults += faults
        return set(faults)

    def files(self, try_shader: ShaderTrial) -> list[Fault]:
        """The faults of the pictures, sounds, models and shaders that have been named."""
        faults: list[Fault] = []
        if first := self._first:  # All levels share the models that lie in files.
            faults += Assembly.audit(first, list(first.all(Assembly)))
            self._found.update(first.checker.found.values())
        for file in self._found:
            if file.suffix.lower() != ".glsl":
                with _noting(faults):
                    faults += _read(
                        file, is_effect=file in self._effects, is_music=file in self._songs
                    )
            elif not any(backdrop.shader == file for backdrop in self._backdrops.values()):
                self._backdrops[str(file)] = Backdrop.model_construct(shader=file)
        for backdrop in self._backdrops.values():
            with _noting(faults):
                try:
                    faults += try_shader(backdrop) or ()
                except MachineError:
                    message = "This shader was not compiled, because there is no OpenGL 3.3 here."
                    faults.append(Fault(message, Place(backdrop.shader), warning=True))
        return faults

    def _shared_parts(self, definition: Definition) -> Iterator[Fault]:
        self._first = self._first or definition
        if (renamed := definition.section(Renamed)) and all(
            renamed != other.section(Renamed) for other in self.renaming
        ):
            self.renaming.append(definition)
        self._effects.update(sound.file for sound in definition.all(Sound).values())
        if music := definition.section(Music):
            self._songs.add(music.song)
        if backdrop := definition.section(Backdrop):
            self._backdrops[repr(backdrop)] = backdrop
        return awkward_widgets(definition.all(Widget))


def lettering_warnings(game: Game, definition: Definition) -> list[Fault]:
    """What `check` says of a level's text, for a run that goes on even if its font is broken."""
    faults: list[Fault] = []
    with _noting(faults):
        faults += lettering_flaws(definition.checker)
    warnings = (replace(fault, warning=True) for fault in faults)
    return FaultError(*warnings).moved(game.folder, game.archive or game.folder).faults


def refuse_faults(faults: list[Fault]) -> None:
    """Raises all that are more than warnings."""
    if grave := [fault for fault in faults if not fault.warning]:
        raise FaultError(*grave)


@contextmanager
def _noting(faults: list[Fault]) -> Iterator[None]:
    try:
        yield
    except FaultError as error:
        faults += error.faults


def rehearsed(game: Game, definition: Definition) -> list[Misplaced]:
    """Starts a level, for what shows only then: an empty pool, a failing rule or widget."""
    session = Session(game, seed=1)
    session.start(definition)
    misplaced = misplaced_in(session.world)
    session.tick()
    for placed in (inner for root in lay_out(session.world) for inner in root.walk()):
        for field, value in vars(placed.widget).items():
            if isinstance(value, Formula) and field not in ("accepts", "appeal"):  # They need `it`.
                shown = value(placed.scope.extended(shown=0))
                if field == "text" and isinstance(shown, str):
                    drawn_part(shown, value.place)
    return misplaced


def _read(file: Path, *, is_effect: bool, is_music: bool) -> Iterator[Fault]:
    suffix = file.suffix.lower()
    if suffix in SOUNDS:
        read = read_music if is_music else read_recording
        read(file, MOST_SOUND_SECONDS if is_effect else MOST_SONG_SECONDS)
    elif suffix in PICTURES:
        rasterise(file, 16)
        yield from current_platform().picture_flaws(file)


def _compile_offscreen(backdrop: Backdrop) -> list[Fault]:
    from systems.render.backdrop import try_backdrop, web_faults

    try_backdrop(gl := current_platform().offscreen(), backdrop)
    return [replace(fault, warning=True) for fault in web_faults(gl, backdrop.shader)]
