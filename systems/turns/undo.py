"""Taking moves back."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import Annotated, Any

from pydantic_core import from_json, to_json

from components.grid import Cell
from components.turns import Hint, History, Turn, Undone
from engine.definition.spec import Spec, setting
from engine.definition.values import OneOrMore, VariableName
from engine.entity import Entity
from engine.expression.functions import function
from engine.snapshot import Snapshot, plain_snapshot, rewind
from engine.system import Phase, System
from engine.transform import Floats
from engine.variables import Variable
from engine.world import World
from systems.grid.board import spot_of
from systems.grid.moving import appear, finish_moves, travel
from systems.previews import Remembers
from systems.turns.ledger import standing

_LEFT_OUT = (History.keyword, Hint.keyword)


class KeepHistory(System, Remembers, name="undo", phase=Phase.CLEANUP):
    """Notes how things stood before each move, for the verb `undo`, and raises `undone`.

    A move is whatever a player does through an input system or a button that changes anything.
    The dice are put back too. A loss can be taken back, and a win cannot.
    """

    class Settings(Spec):
        """How much is taken back."""

        shorthand = "depth"

        depth: int | None = setting("How many moves can be, in a row. By default, all.", None, ge=1)
        keeps: Annotated[tuple[VariableName, ...], OneOrMore] = setting(
            "Variables that it leaves alone, as it does `shared` ones: a count of undos, say.", ()
        )

    settings: Settings
    raises = (Undone,)
    outlasts_game = True

    @contextmanager
    def marking(self, world: World) -> Iterator[None]:
        """Rules for the move run before it is judged."""
        world.dispatch()
        before, state = standing(world), _state_of(world)
        yield
        world.dispatch()
        history = world.shared(History)
        if standing(world) != before and not history.wanted and state["outcome"] == "playing":
            if history.latest and self.settings.depth != 1:
                history.earlier.append(_text(_difference(from_json(history.latest), state)))
            history.latest = _text(state)
            if self.settings.depth:
                del history.earlier[: max(0, len(history.earlier) + 1 - self.settings.depth)]

    def update(self, world: World) -> None:
        """Takes back what has been asked for."""
        world.dispatch()
        history = world.shared(History)
        while history.wanted:
            history.wanted -= 1
            if world.runs("turns") and (waiting := world.shared(Turn).queue):
                waiting.pop()
            elif can_undo(world):
                self._go_back(world, history)

    def _go_back(self, world: World, history: History) -> None:
        state = from_json(history.latest)
        history.latest = ""
        if history.earlier:
            history.latest = _text(_patched(state, from_json(history.earlier.pop())))
        shared = (
            name for name, variable in world.definition.all(Variable).items() if variable.shared
        )
        kept = (*self.settings.keeps, *shared)
        state["variables"] |= {name: world.variables.values[name] for name in kept}
        state["entities"] = sorted(state["entities"].values(), key=itemgetter("id"))
        poses = {piece.id: (piece, piece.transform.row.copy()) for piece in world.having(Cell)}
        rewind(world, Snapshot.model_validate(state))
        world.attach(world.entities[0], history)
        for system in world.systems:
            system.resume(world)
        finish_moves(world)
        for piece in world.having(Cell):
            _show_return(world, piece, *poses.get(piece.id, (None, None)))
        world.emit(Undone())


@function()
def can_undo(world: World) -> bool:
    """Whether there is a move to take back."""
    return world.runs("undo") and world.outcome != "won" and bool(world.shared(History).latest)


def _state_of(world: World) -> dict[str, Any]:
    """A snapshot as JSON holds it, with the entities by id."""
    state: dict[str, Any] = plain_snapshot(world) | {"events": {}}
    root = state["entities"][0]["components"]
    for keyword in _LEFT_OUT:
        root.pop(keyword, None)
    root.get(Turn.keyword, {}).pop("queue", None)
    return state | {"entities": {str(entity["id"]): entity for entity in state["entities"]}}


def _text(state: dict[str, Any]) -> str:
    return to_json(state).decode()


def _difference(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """What `_patched` needs to get the old state back. An entity that it lacked is `None`."""
    before, after = old["entities"], new["entities"]
    entities = {id: before.get(id) for id in before | after if before.get(id) != after.get(id)}
    return {key: value for key, value in old.items() if new[key] != value} | {"entities": entities}


def _patched(state: dict[str, Any], difference: dict[str, Any]) -> dict[str, Any]:
    entities = state["entities"] | difference["entities"]
    return state | difference | {"entities": {id: e for id, e in entities.items() if e}}


def _show_return(world: World, piece: Entity, was: Entity | None, pose: Floats | None) -> None:
    if was is None or pose is None or was.prefab is not piece.prefab:
        appear(world, piece, wait=0)
    elif was is not piece and (spot := spot_of(piece)):
        piece.transform.row[:] = pose
        piece.transform.snap()
        travel(world, piece, spot)
