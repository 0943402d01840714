"""The world: entities, variables and one ordered event queue, advanced a tick at a time."""

import bisect
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar, cast

import esper
from pydantic import ValidationError

from engine.chance import Chance
from engine.clock import WallClock
from engine.entity import Entity
from engine.events import Event, Lost, Signal, Started, Won
from engine.expression.scope import Scope
from engine.faults import Fault, FaultError
from engine.inputs import Clock, Input
from engine.loading.definition import Definition
from engine.prefab import Basics, Component, Prefab
from engine.probe import Probe
from engine.rules import Rule
from engine.store import Selection, Store, derived
from engine.system import Phase, System
from engine.units import Point
from engine.variables import Variable, Variables

C = TypeVar("C", bound=Component)
S = TypeVar("S")

Outcome = Literal["playing", "won", "lost"]

MOST_EVENTS_PER_TICK = 20_000
MOST_STEPS_PER_TICK = 1_000_000

ROOT = Prefab("", Basics.model_construct(), {})
"""The prefab of entity 0, which carries the components that a world has just one of."""


class Postponed(NamedTuple):
    """A game's own event that waits for its tick."""

    tick: int
    name: str
    values: dict[str, Any]


class World(Store):
    """One level in play: a pure function of definition, starting state, seed and inputs."""

    def __init__(self, definition: Definition, seed: int) -> None:
        super().__init__()
        self.definition = definition
        self.random = Chance(seed, streams=None if definition.header.deal == "loose" else {})
        self.variables = Variables(definition.all(Variable))
        self.ticks = 0
        self.clock = WallClock()
        self.outcome: Outcome = "playing"
        self.inputs: Sequence[Input] = ()
        self._recalled: tuple[object, dict[Hashable, Any]] = None, {}
        self.postponed: list[Postponed] = []
        self.event_counts: Counter[str] = Counter()
        self.probe: Probe | None = None
        self.hurried = False
        """Whether nobody watches, so that cues and animations are left out."""
        self._work = 0
        self._verdicts: set[Outcome] = set()
        self._checks: dict[Hashable, Callable[[World], None]] = {}
        self._queue: deque[Event] = deque()
        self._published: list[Event] = []
        self._root = self.create(ROOT)

        self.systems = [kind(settings) for kind, settings in definition.systems.items()]
        self._by_kind: dict[object, System] = {
            kind: system for system in reversed(self.systems) for kind in type(system).__mro__
        }
        self._listeners: dict[type[Event], list[System]] = {}
        for system in self.systems:
            self.add_processor(system, -system.phase)
            for kind in system.hears:
                self._listeners.setdefault(kind, []).append(system)
        self.add_processor(_Dispatch(), -Phase.RULES)

    @property
    def playing(self) -> bool:
        """Whether the level is still undecided."""
        return self.outcome == "playing"

    @property
    def now(self) -> float:
        """Seconds by the wall clock. They never run backwards."""
        return self.clock.now

    @property
    def moment(self) -> object:
        """It changes with any variable, entity or component, and with the outcome."""
        return self.edition, self.variables.edition, self.outcome

    def recalled(self) -> dict[Hashable, Any]:
        """A place for what has been worked out at this `moment`."""
        if self._recalled[0] != (moment := self.moment):
            self._recalled = moment, {}
        return self._recalled[1]

    def begin(self, arrange: Callable[["World"], None] | None = None) -> None:
        """Sets up a fresh level. What `arrange` changes is there before any rule runs."""
        for name in self.definition.scenery:
            self.spawn(name)
        for placement in self.definition.header.place:
            for name, at in placement.spots():
                self.spawn(name, at)
        for system in self.systems:
            system.set_up(self)
        if arrange:
            arrange(self)
        self.emit(Started())
        self.finish_rules()
        self.bury()

    def tick(self, inputs: Sequence[Input] = ()) -> list[Event]:
        """Advances a sixtieth of a second, and returns the events since the last tick."""
        self.inputs, self._work = inputs, 0
        self.transforms.remember()
        for reading in inputs:
            if isinstance(reading, Clock):
                self.clock = self.clock.after(reading)
                self.variables.regenerate(self.now)
        while self.postponed and self.postponed[0].tick <= self.ticks:
            due = self.postponed.pop(0)
            self.emit(Signal(name=due.name, values=due.values))
        self.run_processors()
        self.finish_rules()
        self.bury()
        self.ticks += 1
        published, self._published = self._published, []
        return published

    def spawn(self, prefab: str, at: Point | None = None) -> Entity:
        """Creates an entity from a prefab's name."""
        return self.create(self.definition.prefab(prefab), at)

    def tagged(self, tag: str) -> list[Entity]:
        """The entities whose prefab has a tag, or else that have the component of that name."""
        return self.having(self.selection(tag))

    def selection(self, tag: str) -> Selection:
        """What a tag that is written in data selects by."""
        return self.definition.tags.get(tag, tag)

    def shared(self, kind: type[C]) -> C:
        """The world's single component of a kind."""
        if (component := self._root.get(kind)) is None:
            self.attach(self._root, component := kind())
        return component

    def system(self, kind: Callable[..., S]) -> S | None:
        """The first listed system of a kind, or with an ability."""
        return cast("S | None", self._by_kind.get(kind))

    def runs(self, keyword: str) -> bool:
        """Whether the game lists a system."""
        return any(system.keyword == keyword for system in self.systems)

    def emit(self, event: Event) -> None:
        """Queues an event for this tick's rules."""
        self._queue.append(event)

    def postpone(self, signal: Signal, ticks: int) -> None:
        """Queues a game's own event for a later tick."""
        if len(self.postponed) >= MOST_EVENTS_PER_TICK:
            raise FaultError.at(None, f"More than {MOST_EVENTS_PER_TICK:,} events are waiting.")
        due = Postponed(self.ticks + ticks, signal.name, signal.values)
        bisect.insort(self.postponed, due, key=lambda waiting: waiting.tick)

    def charge(self, steps: int) -> None:
        """Counts the work of rules, and stops a tick that has too much."""
        self._work += steps
        if self._work > MOST_STEPS_PER_TICK:
            raise FaultError.at(None, f"Rules take over {MOST_STEPS_PER_TICK:,} steps in one tick.")

    def end(self, outcome: Outcome) -> None:
        """Decides the level once the queued events are through. A win beats a loss."""
        self._verdicts.add(outcome)

    def reopen(self, outcome: Outcome = "playing") -> None:
        """Goes back on a verdict, and forgets the events that have not been dispatched."""
        self.outcome = outcome
        self._verdicts.clear()
        self._queue.clear()

    def untimed(self) -> None:
        """Ends a stretch of work that was done between ticks, as a search does."""
        self.finish_rules()
        self.bury()
        self._work = 0
        self._published.clear()

    def check_later(self, subject: Hashable, check: Callable[["World"], None]) -> None:
        """Puts a check off until the tick's rules are through. A subject's last one counts."""
        self._checks[subject] = check

    def finish_rules(self) -> None:
        """Dispatches the queued events, and then makes the checks that were put off."""
        self.dispatch()
        if self._checks:
            checks, self._checks = self._checks, {}
            for check in checks.values():
                check(self)

    def dispatch(self) -> None:
        """Hands each queued event to the systems and then the rules that wait for it."""
        if not (self._queue or self._verdicts):
            return
        for _ in range(MOST_EVENTS_PER_TICK):
            if not self._queue and not self._conclude():
                return
            event = self._queue.popleft()
            topic = self.definition.topic_of(event)
            self.event_counts[topic] += 1
            self._published.append(event)
            if self.probe:
                self.probe.events.append((self.ticks, topic))
            for system in self._listeners.get(type(event), ()):
                try:
                    system.hear(self, event)
                except (FaultError, ValidationError) as error:
                    system.take_blame(self, error)
            self._run_rules(topic, event)
        raise self._endless_cascade()

    def _run_rules(self, topic: str, event: Event) -> None:
        for name, rule in _rules_for(self, topic, self.hurried):
            self.random.user = name
            try:
                if rule.run(Scope(self, event=event)) and self.probe:
                    self.probe.rules.append((self.ticks, name))
            except FaultError as error:
                faults = (
                    Fault(f"In rule `{name}`: {f.message}", f.place or rule.place)
                    for f in error.faults
                )
                raise FaultError(*faults) from error
        self.random.user = ""

    def _conclude(self) -> bool:
        if not self._verdicts or not self.playing:
            return False
        self.outcome = "won" if "won" in self._verdicts else "lost"
        self.emit(Won() if self.outcome == "won" else Lost())
        return True

    def _endless_cascade(self) -> FaultError:
        rules = self.definition.rules_by_event
        topics = Counter(event.topic for event in self._published if event.topic in rules)
        message = f"More than {MOST_EVENTS_PER_TICK:,} events came in one tick."
        if not topics:
            return FaultError.at(None, message)
        [(topic, _)] = topics.most_common(1)
        name, rule = rules[topic][0]
        return FaultError.at(rule.place, f"{message} Does rule `{name}` set off `{topic}` again?")


@derived()
def _rules_for(world: World, topic: str, hurried: bool) -> list[tuple[str, Rule]]:
    rules = world.definition.rules_by_event.get(topic, ())
    return [(name, rule) for name, rule in rules if not (hurried and rule.only_shows())]


class _Dispatch(esper.Processor):
    """The rules phase."""

    def process(self, world: World) -> None:
        if world.probe:
            with world.probe.timing("rules"):
                world.finish_rules()
        else:
            world.finish_rules()
