"""One game in play: the present world, and the way from one world to the next."""

import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from components.pieces import Piece
from engine.events import Event
from engine.inputs import Clock, Input
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.snapshot import (
    Opening,
    Snapshot,
    build_world,
    homes_of,
    renew_scenery,
    restore,
    take_snapshot,
)
from engine.units import TICK
from engine.variables import Variable
from engine.world import World
from popdrop.app.recording import Recording, Take, physics_version
from popdrop.app.saves import Save
from systems.grid.board import spot_of

SIMULATED_EPOCH = 1_900_000_000
"""Where the wall clock starts when no real one is used: 17 March 2030."""


def machine_clock() -> Clock:
    """The real time and zone."""
    local = time.localtime(now := time.time())
    return Clock(now, local.tm_gmtoff)


class Session:
    """Builds worlds and ticks them. Without a `seed`, each level gets a new one.

    Without a `clock`, the wall clock follows the ticks. Unless it is to `record`, it keeps the
    inputs of the present world alone, for a report of a crash.
    """

    world: World

    def __init__(
        self,
        game: Game,
        *,
        seed: int | None = None,
        clock: Callable[[], Clock] | None = None,
        record: bool = False,
    ) -> None:
        self.game = game
        self.skew = 0.0
        """Seconds added to the wall clock."""
        self._seed = seed
        self._clock = clock
        self._ticks = 0
        self._read_at: Clock | None = None
        self._takes: deque[Take] = deque(maxlen=None if record else 1)
        self._saved = Save()

    def start(
        self,
        definition: Definition,
        save: Save | None = None,
        arrange: Callable[[World], None] | None = None,
    ) -> None:
        """Starts a level afresh, with the lasting variables of a save."""
        self._saved = save = save or Save()
        clock = save.clock.after(self.reading())
        growing = (name for name, v in definition.all(Variable).items() if v.regenerates)
        opening = Opening(
            seed=secrets.randbelow(10**9) if self._seed is None else self._seed,
            clock=clock,
            carried=save.profile | save.run,
            counted_until=dict.fromkeys(growing, clock.now) | save.counted_until,
        )
        self._enter(build_world(definition, opening, arrange), opening)

    def resume(self, save: Save, level: int = 0, *, afresh: bool = False) -> None:
        """Continues a save where it stopped, or starts another level with its profile."""
        names = self.game.level_names or [""]
        saved_level = names.index(save.level) + 1 if save.level in names else 0
        self.resume_level(self.game.level(level or saved_level or 1), save, afresh=afresh)

    def resume_level(self, definition: Definition, save: Save, *, afresh: bool = False) -> None:
        """Continues the save's board of a level, or else starts the level."""
        boards = save.parked | ({save.level: save.board} if save.board else {})
        board = boards.pop(definition.level.name, None)
        save = save.model_copy(update={"parked": boards if definition.header.lasting else {}})
        if board is None or afresh:
            self.start(definition, save)
            return
        if definition.level.name != save.level:
            save.homes = homes_of(definition)
        self._continue(definition, board, save, {})

    def _continue(
        self, definition: Definition, board: Snapshot, save: Save, retuned: dict[str, Any]
    ) -> None:
        self._saved = save
        world = restore(definition, board)
        lasting = world.variables.lasting("profile")
        world.variables.adopt(
            save.profile | save.run | {k: v for k, v in retuned.items() if k not in lasting}
        )
        world.clock = save.clock  # A parked board's own is old, and would pay for that time again.
        world.variables.counted_until |= save.counted_until
        renew_scenery(world, save.homes)
        self._enter(world, take_snapshot(world))

    def restart(self) -> None:
        """Starts the level again. Only the profile is carried over."""
        self.start(self.world.definition, self.save().model_copy(update={"run": {}}))

    def reload(self, game: Game, save: Save) -> None:
        """Goes on from a save under a changed definition. A new layout starts the level over."""
        old = self.world.definition
        new = game.level(min(old.level.number, game.level_numbers[-1]))
        before, after = (
            json.dumps([d.checker.written.get(k) for k in ("map", "place")]) for d in (old, new)
        )
        kept = save.board if before == after else None
        starts = {name: variable.start for name, variable in old.all(Variable).items()}
        retuned = {
            k: v.start for k, v in new.all(Variable).items() if starts.get(k, v.start) != v.start
        }
        self._takes.clear()  # They are of another definition.
        self.game = game
        if kept:
            self._continue(new, kept, save, retuned)
        else:
            self.start(new, save)

    def advance(self) -> None:
        """Starts the next level, or the last one again."""
        number = min(self.world.definition.level.number + 1, self.game.level_numbers[-1])
        self.start(self.game.level(number), self.save())

    def tick(self, inputs: Sequence[Input] = ()) -> list[Event]:
        """Advances the world, and tells it the time once a second."""
        if (reading := self.reading()) != self._read_at:
            self._read_at, inputs = reading, [reading, *inputs]
        for given in inputs:
            self._takes[-1].note(self.world.ticks, given)
        self._ticks += 1
        return self.world.tick(inputs)

    def save(self) -> Save:
        """The state to continue from. After a win, that is the next level."""
        world, names = self.world, self.game.level_names
        level = world.definition.level
        moves_on = world.outcome == "won" and level.number < level.count
        return Save(
            level=names[level.number] if moves_on else level.name,
            # What this version of the game has no variable for may matter to the next.
            profile=self._saved.profile | world.variables.lasting("profile"),
            run={} if world.outcome == "lost" else world.variables.lasting("run"),
            clock=world.clock,
            counted_until=world.variables.counted_until,
            homes=homes_of(world.definition),
            board=take_snapshot(world) if world.playing else None,
            parked=self._saved.parked,
        )

    def recording(self) -> Recording:
        """All that has been played so far."""
        self._close_take()
        return Recording(
            game=self.game.reference,
            fingerprint=self.game.fingerprint,
            physics=physics_version(),
            takes=list(self._takes),
        )

    def reading(self) -> Clock:
        """What the machine's clock reads, in whole seconds."""
        now, zone = self._clock() if self._clock else Clock(SIMULATED_EPOCH + self._ticks * TICK)
        return Clock(float(int(now + self.skew)), float(zone))

    def _enter(self, world: World, start: Opening | Snapshot) -> None:
        self._close_take()
        self.world, self._read_at = world, None
        self._takes.append(Take(level=world.definition.level.number, start=start))

    def _close_take(self) -> None:
        if self._takes:
            take = self._takes[-1]
            take.ticks, take.hash = self.world.ticks, take_snapshot(self.world).digest()


def state_of(world: World) -> dict[str, Any]:
    """A world as the command line reports it."""
    pieces = [
        {
            "prefab": piece.prefab.name,
            "at": [round(piece.transform.x, 3), round(piece.transform.y, 3)],
            "radius": piece.transform.radius,
            "cell": spot_of(piece),
        }
        for piece in world.having(Piece)
    ]
    return {
        "game": world.definition.id,
        "seed": world.random.seed,
        "level": world.definition.level.number,
        "ticks": world.ticks,
        "outcome": world.outcome,
        "variables": world.variables.values,
        "pieces": pieces,
        "events": dict(sorted(world.event_counts.items())),
        "hash": take_snapshot(world).digest(),
    }
