"""One copy of a world that can be put back into any position that it has been in.

A position holds only what differs from the first, so going to one costs little on any board.
"""

from typing import Any, NamedTuple

from components.turns import Hint, History
from engine.prefab import Component
from engine.world import Outcome, Postponed, World
from systems.search.relevance import deciding_variables
from systems.turns.ledger import Thing, arrangement, is_restless, ledger_of
from systems.turns.trials import understudy

_AIDS = (History, Hint)


class Position(NamedTuple):
    """A moment between two moves."""

    key: object
    """The same for two from which the game would go on alike."""
    things: dict[int, Thing | None]
    variables: dict[str, Any]
    shared: list[Component]
    postponed: list[Postponed]
    """With ticks from now."""
    next_id: int
    outcome: Outcome


class Positions:
    """Owns the copy."""

    def __init__(self, world: World) -> None:
        self.world = understudy(world)
        self._deciding = deciding_variables(world.definition)
        self._ledger = ledger_of(self.world)
        self._first = dict(self._ledger.things)
        self._ledger.touched.clear()
        kinds = {kind for prefab in world.definition.prefabs.values() for kind in prefab.components}
        self._restless = [kind for kind in kinds if is_restless(kind)]
        self._ticks = self.world.ticks

    def key(self) -> object:
        """That of the present position."""
        world, ledger = self.world, self._ledger
        if world.ticks != self._ticks:  # Only a tick changes state in place.
            self._ticks = world.ticks
            ledger.follow(world, (e for kind in self._restless for e in world.having(kind)))
        return key_of(world, self._deciding)

    def note(self, key: object) -> Position:
        """The present position, whose key has just been asked for."""
        world, now = self.world, self._ledger.things
        changed = {id: now.get(id) for id in self._ledger.touched}
        return Position(
            key,
            {id: thing for id, thing in changed.items() if thing is not self._first.get(id)},
            dict(world.variables.values),
            [part.fresh() for part in world.entities[0].components() if type(part) not in _AIDS],
            [due._replace(tick=due.tick - world.ticks) for due in world.postponed],
            world.next_id,
            world.outcome,
        )

    def go_to(self, position: Position) -> None:
        """Puts the copy back into a position."""
        world, ledger = self.world, self._ledger
        for id in sorted(ledger.touched | position.things.keys()):
            thing = position.things.get(id, self._first.get(id))
            if thing is not ledger.things.get(id):
                self._revive(id, thing)
                ledger.enter(id, thing)
        for part in position.shared:
            vars(world.shared(type(part))).update(vars(part.fresh()))
        ledger.touched = set(position.things)
        ledger.skip(world)
        world.variables.values.update(position.variables)
        world.variables.edition += 1
        world.postponed = [due._replace(tick=due.tick + world.ticks) for due in position.postponed]
        world.next_id = position.next_id
        world.reopen(position.outcome)

    def _revive(self, id: int, thing: Thing | None) -> None:
        world, entity = self.world, self.world.entities.get(id)
        if entity and (thing is None or thing.prefab is not entity.prefab):
            world.remove(entity)
            entity = None
        if thing is None:
            return
        entity = entity or world.recreate(id, thing.prefab)
        wanted = {type(part): part for part in thing.parts}
        for part in entity.components():
            if wanted.get(kind := type(part)) is part:
                del wanted[kind]
            elif kind not in wanted and not kind.incidental:
                world.detach(entity, kind)
        for kind, part in wanted.items():
            world.attach(entity, part.fresh() if is_restless(kind) else part)
        entity.transform.row[:] = thing.pose


def key_of(world: World, deciding: list[str]) -> object:
    """What a world has in common with all from which its game would go on alike."""
    values = world.variables.values
    return arrangement(world), repr([values[name] for name in deciding]), world.outcome
