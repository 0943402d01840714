"""Takes the steps of a scenario."""

import math
from collections.abc import Callable
from itertools import islice
from typing import Any

from components.gestures import Carry
from components.moves import Moving
from components.pieces import Piece
from components.turns import Turn
from engine.definition.tree import place_of
from engine.expression.fields import Formula
from engine.expression.scope import Scope
from engine.faults import Fault, FaultError, hint
from engine.inputs import Pointer, PointerAction
from engine.loading.game import Game
from engine.storage.documents import parse
from engine.units import DIRECTIONS, ORIGIN, Point, ticks_in
from engine.world import World
from popdrop.app.application import Application
from popdrop.app.guest import Guest
from popdrop.app.save_format import Save
from popdrop.app.session import SIMULATED_EPOCH, Session
from popdrop.tools.scenario.steps import (
    MOST_SECONDS,
    Carrying,
    CellTarget,
    Click,
    Key,
    Spread,
    Step,
)
from systems.input.swipe import way_of
from systems.lens import lens_of
from systems.search.moves import is_quiet
from systems.ui.layout import Placed, reachable

_PINCH_REACH = 20.0  # Units from the middle to each finger, where they are closest.
_FLICK, _FLICK_TICKS = 90.0, 4
_KEY_TICKS = 2  # For the press, and for the release.


class Player:
    """Takes steps through the same application and router as a finger on the window.

    Given an `editor`, it starts there.
    """

    def __init__(
        self, session: Session, editor: Callable[[Game, int], Guest] | None = None
    ) -> None:
        self.session = session
        self.failures: list[Fault] = []
        self.erred = False
        """Whether an expectation could not be worked out at all."""
        self._app = Application(Session, editor=editor)
        if editor:
            self._app.edit(session.game, session.world.definition.level.number)
        else:
            self._app.enter(session)

    @property
    def world(self) -> World:
        """That of the game, or the level as the editor shows it."""
        return self._app.surfaces[0].world if self._app.guest else self.session.world

    def close(self) -> None:
        """Closes the editor, if it is open."""
        if self._app.guest:
            self._app.guest.close()

    def take(self, steps: tuple[Step, ...]) -> None:
        """Notes each expectation that fails."""
        for step in steps:
            if step.wait is not None:
                for _ in range(ticks_in(step.wait)):
                    self._app.tick()
            elif step.tap:
                self._drag(step.tap, step.tap, 0)
            elif step.click is not None:
                self._app.settle()  # Who names a widget has seen it.
                at = self._centre_of(step.click)
                self._drag(at, at, 0)
                self._app.forget_click()
            elif step.drag:
                self._drag(step.drag.start, step.drag.end, max(1, ticks_in(step.drag.seconds)))
            elif step.point:
                self._act(Pointer("hover", self._place(step.point)))
            elif step.long_press:
                self._drag(step.long_press, step.long_press, ticks_in(1))
            elif step.swipe:
                start = self._place(step.swipe.start)
                way = way_of(self.world, step.swipe.toward)
                self._drag(start, start.moved(way, _FLICK / math.hypot(*way)), _FLICK_TICKS)
            elif cells := step.swap or step.trace:
                self._stroke([*map(self._place, cells)])
            elif step.carry:
                self._carry(step.carry)
            elif step.key:
                self._press_key(step.key)
            elif step.text:
                self._app.write(step.text + "\n")
                self._app.tick()
            elif step.settle:
                self._settle()
            elif step.pinch:
                self._pinch(step.pinch)
            elif step.clock is not None:
                self.session.skew += step.clock
                self._app.tick()
            elif step.reopen:
                self._reopen()
            elif step.expect:
                self._expect(step.expect)
            for _ in range(step.times):
                self.take(step.repeat)

    def _expect(self, expected: Formula) -> None:
        try:
            if not expected(self._scope()):
                message = f"Expected `{expected.source}` at tick {self.world.ticks}."
                self.failures.append(Fault(message + self._facts(expected), expected.place))
        except FaultError as error:
            self.failures += error.faults
            self.erred = True

    def _reopen(self) -> None:
        """Nothing but the text of the save, and the wall clock, gets from one side to the other."""
        if guest := self._app.guest:
            level = self.world.definition.level.number
            guest.close()
            self._app.guest = None
            game = Game(self.session.game.folder)
            self._app.edit(game, game.nearest_level(level))
            return
        old, definition = self.session, self.session.world.definition
        save = parse(Save, old.save().model_dump_json().encode())
        self.session = Session(old.game, seed=old.world.random.seed)
        self.session.skew = old.reading().now - SIMULATED_EPOCH
        if save.level == definition.level.name:  # It may be written in the scenario.
            self.session.resume_level(definition, save)
        else:
            self.session.resume(save)
        self._app = Application(Session)
        self._app.enter(self.session)

    def _place(self, target: Point | CellTarget) -> Point:
        return target if isinstance(target, Point) else target.centre(self.world)

    def _act(self, pointer: Pointer) -> None:
        self._app.point(pointer)
        self._app.tick()

    def _drag(self, origin: Point | CellTarget, goal: Point | CellTarget, ticks: int) -> None:
        start, end = self._place(origin), self._place(goal)
        way = [start.moved(end.minus(start), (tick + 1) / ticks) for tick in range(ticks)]
        self._stroke([start, *way], end)

    def _stroke(self, points: list[Point], end: Point | None = None) -> None:
        self._act(Pointer("press", points[0]))
        for point in points[1:]:
            self._act(Pointer("drag", point))
        self._act(Pointer("release", end or points[-1]))

    def _carry(self, carrying: Carrying) -> None:
        world = self.world
        board = carrying.end.board_in(world)
        self._act(Pointer("press", self._place(carrying.start)))
        if (carry := board.owner.get(Carry)) is None or not carry.held:
            raise FaultError.at(carrying.start.place, "Nothing here can be carried to that board.")
        home = board.owner.transform.at.moved(
            board.home(world.entities[carry.held], carrying.end.spot)
        )
        end = lens_of(world).to_canvas(home.minus(carry.grip))
        self._act(Pointer("drag", end))
        self._act(Pointer("release", end))

    def _press_key(self, key: Key) -> None:
        self._app.settle()
        match key:
            case "act" | "back" | "secondary" | "switch":
                self._app.command(key)
            case _:
                self._app.steer(Point(*DIRECTIONS[key]))
                self._app.steer(ORIGIN)
        for _ in range(_KEY_TICKS):
            self._app.tick()

    def _settle(self) -> None:
        for _ in range(ticks_in(MOST_SECONDS / 60)):
            self._app.tick()
            world = self.world
            waiting = world.runs("turns") and (world.shared(Turn).queue or world.having(Moving))
            if not world.playing or (is_quiet(world) and not waiting):
                return

    def _pinch(self, spread: Spread) -> None:
        at = self._place(spread.at)
        start = _PINCH_REACH / min(1.0, spread.by)
        stages: list[tuple[PointerAction, float]] = [
            ("press", start),
            ("drag", start * spread.by),
            ("release", start * spread.by),
        ]
        for action, reach in stages:
            for finger in (-1, 1):
                self._app.touch(finger, Pointer(action, at.moved((finger * reach, 0))))
            self._app.tick()

    def _centre_of(self, click: Click) -> Point:
        name = click.widget
        front = self._app.front
        widgets = reachable(front.world, front.scroll)
        if found := next(
            islice((p for p in widgets if name in _names_of(p)), click.row, None), None
        ):
            return found.rect.centre
        buttons = dict.fromkeys(placed.name for placed in widgets if placed.usable)
        message = f"There is no widget `{name}` to press now.{hint(str(name), buttons)}"
        raise FaultError.at(place_of(name), message)

    def _scope(self) -> Scope:
        world = self.world
        events = {name: world.event_counts[name] for name in world.definition.checker.events}
        return Scope(world, events=events, pieces=world.having(Piece))

    def _facts(self, expected: Formula) -> str:
        """The values of the variables, counts of events and pieces that an expression reads."""
        world = self.world
        names, facts = world.definition.checker.vocabulary.names, dict[str, Any]()
        for name, field in expected.reads:
            if name in world.variables.values:
                facts[name] = world.variables.values[name]
            elif name == "outcome":
                facts[name] = world.outcome
            elif name == "pieces" and name not in names:
                facts[name] = [piece.prefab.name for piece in world.having(Piece)]
            elif name == "events" and name not in names and field:
                facts[f"events.{field}"] = world.event_counts[field]
        return "".join(f" `{name}` is {value}." for name, value in facts.items())


def _names_of(placed: Placed) -> tuple[str, ...]:
    """A button of the editor's palette also goes by what it stands for."""
    row = placed.scope.locals.get("row")
    stands_for = row.get("names", ()) if placed.name == "brush" and isinstance(row, dict) else ()
    return placed.name, *stands_for
