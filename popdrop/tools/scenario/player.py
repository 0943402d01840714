"""Takes the steps of a scenario."""

from typing import Any

from components.pieces import Piece
from engine.definition.tree import place_of
from engine.expression.fields import Formula
from engine.expression.scope import Scope
from engine.faults import Fault, FaultError, hint
from engine.inputs import Pointer, PointerAction
from engine.storage.documents import parse
from engine.units import Point, ticks_in
from popdrop.app.application import Application
from popdrop.app.save_format import Save
from popdrop.app.session import SIMULATED_EPOCH, Session
from popdrop.tools.scenario.steps import CellTarget, Spread, Step
from systems.ui.layout import reachable

_PINCH_REACH = 20.0  # Units from the middle to each finger, where they are closest.


class Player:
    """Takes steps through the same application and router as a finger on the window."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.failures: list[Fault] = []
        self.erred = False
        """Whether an expectation could not be worked out at all."""
        self._app = Application(Session)
        self._app.enter(session)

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
                message = f"Expected `{expected.source}` at tick {self.session.world.ticks}."
                self.failures.append(Fault(message + self._facts(expected), expected.place))
        except FaultError as error:
            self.failures += error.faults
            self.erred = True

    def _reopen(self) -> None:
        """Nothing but the text of the save, and the wall clock, gets from one side to the other."""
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

    def _drag(self, origin: Point | CellTarget, goal: Point | CellTarget, ticks: int) -> None:
        world = self.session.world
        start, end = (at if isinstance(at, Point) else at.centre(world) for at in (origin, goal))
        way = end.minus(start)
        moves = (Pointer("drag", start.moved(way, (tick + 1) / ticks)) for tick in range(ticks))
        for pointer in (Pointer("press", start), *moves, Pointer("release", end)):
            self._app.point(pointer)
            self._app.tick()

    def _pinch(self, spread: Spread) -> None:
        at = spread.at if isinstance(spread.at, Point) else spread.at.centre(self.session.world)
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

    def _centre_of(self, name: Any) -> Point:
        front = self._app.front
        widgets = reachable(front.world, front.scroll)
        if found := next((placed for placed in widgets if placed.name == name), None):
            return found.rect.centre
        buttons = dict.fromkeys(placed.name for placed in widgets if placed.usable)
        message = f"There is no widget `{name}` to press now.{hint(str(name), buttons)}"
        raise FaultError.at(place_of(name), message)

    def _scope(self) -> Scope:
        world = self.session.world
        events = {name: world.event_counts[name] for name in world.definition.checker.events}
        return Scope(world, events=events, pieces=world.having(Piece))

    def _facts(self, expected: Formula) -> str:
        """The values of the variables, counts of events and pieces that an expression reads."""
        world = self.session.world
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
