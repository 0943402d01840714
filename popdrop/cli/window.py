"""The commands' way to the window. It needs no parser, whose import is a tenth of a launch."""

from pathlib import Path

from engine.advice import command_line
from engine.faults import MachineError, NoDisplayError
from engine.loading.game import Game
from engine.platform import current_platform
from engine.platform.interface import Files
from engine.storage.folders import built_games, personal
from engine.terminal import plain
from popdrop.app.catalogue import all_cards
from popdrop.app.guest import Guest
from popdrop.app.launch import Launch
from popdrop.app.parts import load_game
from popdrop.app.saves import Saves


def open_window(
    name: str | None,
    level: str | None = None,
    seed: int | None = None,
    record: Path | None = None,
    *,
    watch: bool = False,
    mode: str = "",
    code: str = "",
    editing: bool = False,
) -> None:
    """Runs a game, or the launcher, until the player leaves."""
    built = built_games()
    if name is None and len(built) == 1:
        [name] = map(str, built.values())
    game = load_game(name).in_mode(mode) if name is not None else None
    install = None if built else _install  # A build's launcher would not show the new game.
    editor = open_editor if editing or not built else None
    number = game.level_number(level) if game and level else 0
    launch = Launch(game, number, seed, record, install, code, editor, editing)
    try:
        if watch:
            from popdrop.tools.watching import WatchingLoop

            launch.run(WatchingLoop)
        else:
            launch.run()
    except NoDisplayError as error:
        shown = game.reference if game else all_cards(Saves.in_memory())[0]["id"]
        command = f"{command_line('popdrop', 'sim', shown)} --bot smart --seconds 20 --gif game.gif"
        raise MachineError(f"{error} To watch a game without one:\n  {plain(command)}") from error


def _install(archive: Path) -> Game:
    from popdrop.tools.packing import install

    return install(archive)


def open_editor(game: Game, level: int, journals: Files | None = None) -> Guest:
    """The editor on a level. By default its unsaved work is kept among the user's drafts."""
    from popdrop.editor.editor import Editor

    return Editor(game, level, journals or current_platform().files(personal("drafts")))
