"""Carries out what the menus and the games ask the application for."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from components.about import Requested
from engine.codes import dare_in
from engine.faults import FaultError
from engine.inputs import Show
from engine.loading.game import Game
from engine.platform import current_platform
from engine.storage.folders import game_folders
from popdrop.app.catalogue import all_cards
from popdrop.app.progress import ProgressDesk
from popdrop.app.replay import Replay
from popdrop.app.resuming import resume
from popdrop.app.save_names import Identity
from popdrop.app.session import Session
from systems.ui.app_facts import AppFacts

if TYPE_CHECKING:
    from popdrop.app.application import Application


class Clerk:
    """Without a way to `install`, it takes any dropped file for exported progress."""

    def __init__(self, app: "Application", install: Callable[[Path], Game] | None) -> None:
        self._app, self._install = app, install
        self._desk = ProgressDesk(app.saves, app.signal)

    def carry_out(self, request: Requested) -> None:
        """Deals with one request."""
        app = self._app
        match request.command:
            case "play":
                self._play(request)
            case "launcher":
                app.save()
                app.show_launcher()
            case "erase" | "unerase":
                self._erase(request.game, undo=request.command == "unerase")
            case "quit":
                app.quitting = True
            case "export":
                app.save()
                self._desk.export()
            case "choose_import":
                self._desk.choose_import()
            case "import":
                app.save()
                self._desk.take_offer()
                self._follow_saves()
            case _ if app.session:
                self._carry_out_in(app.session, request)

    def receive(self, file: Path) -> None:
        """Deals with a file that has been dropped on the window."""
        if self._install is None or file.suffix.lower() == ".json":
            self._desk.offer(file)
            return
        try:
            text = f"{self._install(file).title} is installed."
        except FaultError as error:
            text = error.faults[0].brief
        except OSError as error:
            text = f"{file.name} cannot be installed: {error.strerror}."
        if self._app.session is None:
            self._app.show_launcher()
        self._app.signal("notice", text=text)

    def _carry_out_in(self, session: Session, request: Requested) -> None:
        app, game = self._app, session.game
        match request.command:
            case "restart" | "next_level":
                app.save(for_good=True)
                {"restart": session.restart, "next_level": session.advance}[request.command]()
                app.enter(session)
                app.save()
            case "levels" if app.board and (picker := (self._facts.game or {}).get("picker")):
                app.board.pending.append(Show(picker))
            case "watch" if run := app.saves.films.best_run(app.slot_of(game).name, game):
                app.film = Replay(game, run)
                app.signal("film_started")
            case "edit":
                try:
                    app.edit(game, session.world.definition.level.number)
                except OSError as error:
                    app.signal("notice", text=f"The editor cannot start: {error.strerror}.")
                except FaultError as error:
                    app.signal("notice", text=error.faults[0].brief)
            case "send_link":
                query = urlencode({"game": game.id, "mode": game.mode, "code": request.code})
                if text := current_platform().send_link(query):
                    app.signal("notice", text=text)

    def _play(self, request: Requested) -> None:
        app = self._app
        if request.game in game_folders():
            game = Game(game_folders()[request.game])
        elif app.session:
            game = app.session.game
        else:
            return
        if not request.code:
            app.play(game if request.mode is None else game.in_mode(request.mode), request.level)
            return
        try:
            dare = dare_in(request.code, game)
        except FaultError as error:
            app.signal("notice", text=error.faults[0].brief)
        else:
            app.play(game.in_mode(dare.mode), afresh=True, dare=dare)

    def _erase(self, game_id: str, *, undo: bool) -> None:
        """Erases the progress of the game in play or of one in the launcher, or undoes that."""
        app = self._app
        app.save()
        if app.session:
            slot = app.slot_of(app.session.game)
        else:
            [card] = (card for card in self._facts.games if card["id"] == game_id)
            slot = app.saves.open(Identity(*card["identity"]))
        done = self._desk.erase(slot, undo=undo)
        if done or not app.session:
            self._follow_saves()
        if done:
            app.signal("unerased" if undo else "erased")

    def _follow_saves(self) -> None:
        """Shows what the saves hold now."""
        app = self._app
        if session := app.session:
            if notice := resume(session, app.slot_of(session.game)):
                app.saves.notices.append(notice)
            app.enter(session)
        else:
            app.saves.leave()
            self._facts.games = all_cards(app.saves)

    @property
    def _facts(self) -> AppFacts:
        return self._app.menus.world.shared(AppFacts)
