"""The application without its senses: the menus in front, a game behind, and saves."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from components.about import MenuCommand, Requested
from engine.codes import Dare
from engine.events import Event, Signal
from engine.faults import FaultError
from engine.inputs import Command, Listener, Pointer, Secondary
from engine.loading.game import Game
from engine.platform import current_platform
from engine.probe import Probe
from engine.storage.folders import bundled
from engine.units import ORIGIN, Point, ticks_in
from engine.world import World
from popdrop.app.catalogue import all_cards, card_of
from popdrop.app.clerk import Clerk
from popdrop.app.films import score_to_film
from popdrop.app.guest import Guest
from popdrop.app.mode_saves import with_save
from popdrop.app.replay import Replay
from popdrop.app.resuming import resume, store
from popdrop.app.save_names import Identity
from popdrop.app.saves import Saves, SaveSlot
from popdrop.app.session import Session
from systems.ui.app_facts import AppFacts
from systems.ui.fingers import Fingers
from systems.ui.layout import open_dialogs
from systems.ui.navigator import Navigator
from systems.ui.router import Router
from systems.ui.surface import Surface

AUTOSAVE_SECONDS = 1.0
_MENUS_ONLY = get_args(MenuCommand)


class Application(Listener):
    """Routes input, ticks both worlds, and carries out their requests.

    The menus are a world of their own, defined in `data/menus`. While any of their dialogs is
    open, the game stands still.
    """

    def __init__(
        self,
        new_session: Callable[[Game], Session],
        saves: Saves | None = None,
        install: Callable[[Path], Game] | None = None,
        editor: Callable[[Game, int], Guest] | None = None,
    ) -> None:
        self.session: Session | None = None
        self.board: Surface | None = None
        self._new_session = new_session
        self.saves = saves or Saves.in_memory()
        self.film: Replay | None = None
        """The run that is being watched in place of the game."""
        self.guest: Guest | None = None
        self._editor, self._pointer = editor, ORIGIN
        self._router, self._navigator = Router(), Navigator()
        self._fingers, self._clerk = Fingers(self._router), Clerk(self, install)
        self.halted = False
        """Whether the game stands still after a fault, until it is mended."""
        self.quitting = False
        """Whether the player has asked to leave."""
        world = World(Game(bundled("data") / "menus").level(), seed=0)
        world.variables.adopt(self.saves.settings())
        facts, platform = world.shared(AppFacts), current_platform()
        facts.can_quit, facts.has_address = platform.can_quit, platform.has_address
        facts.can_edit = editor is not None
        world.begin()
        self.menus = Surface(world)
        self._stored_settings = self.settings

    @property
    def surfaces(self) -> list[Surface]:
        """What is on screen, back to front."""
        if self.guest:
            return [*self.guest.surfaces, self.menus]
        behind = self.film.surface if self.film else self.board
        return [behind, self.menus] if behind else [self.menus]

    @property
    def running(self) -> Surface:
        """The surface whose time runs."""
        return self.surfaces[0] if self.film or self.guest else self.front

    @property
    def front(self) -> Surface:
        """The surface that takes input."""
        own = self.guest.surfaces[-1] if self.guest else self.board
        return own if own and not open_dialogs(self.menus.world) else self.menus

    @property
    def settings(self) -> dict[str, Any]:
        """The player's settings: the profile variables of the menus."""
        return self.menus.world.variables.lasting("profile")

    def play(
        self, game: Game, level: int = 0, *, afresh: bool = False, dare: Dare | None = None
    ) -> None:
        """Continues a game, or starts one of its levels, or a friend's deal."""
        self.save(for_good=bool(level or afresh))
        if self.session is None or self.session.game is not game:
            self._leave()
        session, slot = self.session or self._new_session(game), self.slot_of(game)
        session.dare = dare
        newly_shut_out = not (self.session or slot.owned)
        notice = resume(session, slot, level, afresh=afresh)
        self.enter(session)
        if notice:
            self.signal("notice", text=notice)
        if newly_shut_out:
            self.signal("save_taken")

    def edit(self, game: Game, level: int) -> None:
        """Leaves any game for the editor."""
        assert self._editor
        guest = self._editor(game.in_mode(""), level)
        self.save()
        self._leave()
        self.guest = guest
        self.signal("entered_game")

    def enter(self, session: Session) -> None:
        """Makes a session's present world the one in play."""
        self._fingers.cancel()
        if self.board and self.board.world.probe:
            session.world.probe = Probe()
        self.session, self.board = session, Surface(session.world, keyed=self.menus.keyed)
        self.halted, self.film = False, None
        self.menus.scroll.clear()
        self.menus.focus.clear()
        self._describe_game()
        self.signal("entered_game")

    def show_launcher(self) -> None:
        """Leaves the game, without saving it."""
        self._leave()
        self.show_fault("")
        facts = self.menus.world.shared(AppFacts)
        facts.games, facts.game, facts.unsaved = all_cards(self.saves), None, False
        self.signal("left_game")
        if not self.menus.world.ticks:  # There was nothing before it to aim at.
            self.menus.lift_guard()

    def show_fault(self, text: str) -> None:
        """Shows a fault over the game, or with empty text takes it away."""
        self.menus.world.shared(AppFacts).fault = text

    def abandon(self, error: FaultError) -> None:
        """Leaves a game that has failed. Its last save stays as it was."""
        if self.guest and self.guest.meet(error):
            return
        self.show_launcher()
        self.signal("notice", text=error.faults[0].brief)

    def tick(self) -> list[tuple[Surface, list[Event]]]:
        """Advances what is running, and returns each surface's events."""
        heard, front = [], self.front
        self._fingers.tick()
        self._navigator.tick(front)
        if self.session and front is self.board and not self.halted:
            heard.append((front, self._tick_game(self.session, front)))
        if self.guest and front is not self.menus:
            heard += self.guest.tick()
            if self.guest.has_left:
                self.show_launcher()
        heard += self._tick_film()
        heard.append((self.menus, self._tick_menus()))
        for surface in self.surfaces:  # The focus shows on whichever is in front.
            surface.keyed = front.keyed
        return heard

    def settle(self) -> None:
        """Makes the next press count, as it would after a moment's pause."""
        self.front.lift_guard()
        self.forget_click()

    def forget_click(self) -> None:
        """Keeps the next press from being taken for the second half of a double click."""
        self._router.forget_click()

    def save(self, *, for_good: bool = False) -> None:
        """Saves the game in play, unless it has failed. Its board may be left `for_good`."""
        if (session := self.session) and not self.halted:
            store(session, self.slot_of(session.game))
            if session.world.playing:
                self._note_run(session, over=for_good)

    def point(self, pointer: Pointer) -> None:
        """Takes a pointer action, in canvas units."""
        self._pointer = pointer.at
        self._router.point(self.front, pointer)

    def touch(self, finger: int, pointer: Pointer) -> None:
        """Takes the action of one of several fingers."""
        self._fingers.touch(self.front, finger, pointer)

    def wheel(self, at: Point, distance: float) -> None:
        """Scrolls the list under the pointer, or zooms."""
        self._router.wheel(self.front, at, distance)

    def steer(self, direction: Point, *, resumed: bool = False) -> None:
        """Takes the direction of keys or a stick."""
        typing = self.guest and self.guest.is_typing
        self._navigator.hold(ORIGIN if typing else direction, resumed=resumed)

    def write(self, text: str) -> None:
        """Takes typed characters."""
        if self.guest:
            self.guest.write(text)

    def command(self, command: Command) -> None:
        """Takes a key or a button."""
        front = self.front
        if self.guest and front is not self.menus and self.guest.command(command):
            return
        match command:
            case "act":
                self._navigator.act(front)
            case "switch":
                self._navigator.switch(front)
            case "page_up" | "page_down" | "home" | "end":
                self._navigator.leap(front, command)
            case "secondary" if not (front.press_shortcut("right_click") or front.page):
                front.pending.append(Secondary())
            case "back" if front.carrying_by_key:
                front.at_cursor("cancel")
            case "back" if not front.press_shortcut("escape"):
                self._interrupt("back")
            case "blur":
                self._interrupt("blurred")
            case "full_screen":
                self.signal("toggle_full_screen")
            case "overlay" if self.board:
                self.board.world.probe = None if self.board.world.probe else Probe()

    def drop(self, file: Path) -> None:
        """Installs a zip and says how that went, or offers to import exported progress."""
        if self.guest:
            self.guest.drop(file, self._pointer)
        else:
            self._clerk.receive(file)

    def signal(self, name: str, **values: Any) -> None:
        """Raises an event of the menus."""
        self.menus.world.emit(Signal(name=name, values=values))
        self.menus.world.dispatch()

    def slot_of(self, game: Game) -> SaveSlot:
        """The save of the game in play."""
        return self.saves.slot or self.saves.open(Identity.of(game))

    def _tick_game(self, session: Session, board: Surface) -> list[Event]:
        world, was_playing = session.world, session.world.playing
        self.halted = True  # Unless the tick gets through, the world is not fit to be saved.
        events = session.tick(board.take_inputs())
        self.halted = False
        for request in _requests(events):
            if not request.game and request.command not in _MENUS_ONLY:
                self._describe_game()
                self.menus.world.emit(request)
        if was_playing and not world.playing:
            self.save()
            self._note_run(session, over=True)
        elif was_playing and world.ticks % ticks_in(AUTOSAVE_SECONDS) == 0:
            store(session, self.slot_of(session.game))
        return events

    def _note_run(self, session: Session, *, over: bool) -> None:
        slot = self.slot_of(session.game)
        if slot.owned and (score := score_to_film(session.world.variables.values, over=over)):
            self.saves.films.note(slot.name, session.game, session.recording(), score, over=over)

    def _tick_film(self) -> list[tuple[Surface, list[Event]]]:
        """The menus show a film for as long as their page for it is open, at their `pace`."""
        if self.film and not self.film.remaining:
            self.signal("film_ended")
        if self.menus.page != "cinema":
            self.film = None
        if not (film := self.film):
            return []
        ticks = range(min(film.remaining, self.menus.world.variables.values["pace"]))
        events = [event for _ in ticks for event in film.tick()]
        return [(film.surface, events)]

    def _tick_menus(self) -> list[Event]:
        while self.saves.notices:
            self.signal("notice", text=self.saves.notices.popleft())
        events = self.menus.world.tick(self.menus.take_inputs())
        if (settings := self.settings) != self._stored_settings:
            self.saves.store_settings(dict(settings.items() - self._stored_settings.items()))
            self._stored_settings = settings
        for request in _requests(events):
            self._clerk.carry_out(request)
        return events

    def _interrupt(self, signal: str) -> None:
        self._fingers.cancel()
        self._describe_game()
        self.save()
        if not self.guest:
            self.signal(signal)

    def _leave(self) -> None:
        if self.guest:
            self.guest.close()
        self.session = self.board = self.film = self.guest = None
        self.saves.leave()

    def _describe_game(self) -> None:
        if session := self.session:
            game, level = session.game, session.world.definition.level.number
            facts, slot = self.menus.world.shared(AppFacts), self.slot_of(game)
            erased = self.saves.was_erased(slot.name, game.title)
            whole = with_save(game, slot.save, session.save())
            facts.game = card_of(game, level, whole, erased=erased)
            facts.filmed = self.saves.films.best_score(slot.name, game)
            facts.unsaved = not slot.owned


def _requests(events: list[Event]) -> list[Requested]:
    return [event for event in events if isinstance(event, Requested)]
