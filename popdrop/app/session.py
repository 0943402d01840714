"""One game in play: the present world, and the way from one world to the next."""

import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from components.pieces import Piece
from components.turns import History
from components.updates import Upgraded
from engine.clock import WallClock
from engine.codes import Dare
from engine.events import Event
from engine.faults import FaultError
from engine.inputs import Clock, Input
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.snapshot import (
    Opening,
    Snapshot,
    build_world,
    restore,
    take_snapshot,
)
from engine.units import TICK
from engine.variables import Variable
from engine.world import World
from popdrop.app.recording import Recording, Take, as_recorded, physics_version
from popdrop.app.save_format import Save, SavedBoard, packed, unpacked
from popdrop.app.updates.gaps import fill_gaps
from popdrop.app.updates.origins import origin_of, played_in, saved_board, without_variables
from popdrop.app.updates.pieces import without_lost_parts
from popdrop.app.updates.scenery import renew_setting
from popdrop.app.updates.values import Update, with_levels_of
from systems.grid.board import spot_of
from systems.search.advice import Adviser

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
        self.dare: Dare | None = None
        """The deal to play, and the score to beat, if a code has been entered."""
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
        save = save or Save()
        clock = save.clock.after(self.reading())
        growing = (name for name, v in definition.all(Variable).items() if v.regenerates)
        opening = Opening(
            seed=self._seed_for(definition, clock),
            clock=clock,
            carried=save.profile | save.run | ({"rival": self.dare.score} if self.dare else {}),
            counted_until=dict.fromkeys(growing, clock.now) | save.counted_until,
        )
        world = build_world(definition, opening, arrange)
        world.variables.played |= played_in(opening.carried, save.origin)
        self._enter(world, save, take_snapshot(world) if arrange else opening)

    def resume(self, save: Save, level: int = 0, *, afresh: bool = False) -> None:
        """Continues a save where it stopped, or starts another level with its profile."""
        save = with_levels_of(self.game, save)
        definition = self.game.level(level) if level else self._level_called(save.level)
        self.resume_level(definition, save, afresh=afresh)

    def resume_level(self, definition: Definition, save: Save, *, afresh: bool = False) -> None:
        """Continues the save's board of a level, or else starts the level."""
        news, update = _upgrade_of(save, definition), Update(self.game, definition)
        if save.version and save.origin.fingerprint != self.game.fingerprint:
            save = update.lasting(save)
        lasting, stays = definition.header.lasting, save.level == definition.level.name
        afresh = afresh or self._is_of_another_day(definition, save)
        if save.board and (afresh if stays else not lasting):
            save = _with_score_kept(self._level_called(save.level), save)
        parked, board = dict(save.parked), save.board if stays else None
        if (waiting := parked.pop(definition.level.name, None)) and not afresh:
            board = board or unpacked(waiting)
        if save.board and lasting and not stays:
            parked[save.level] = packed(without_variables(save.board, save.profile))
        save = save.model_copy(update={"parked": parked if lasting else {}})
        if board is None or afresh:
            self.start(definition, save, (lambda world: world.emit(news)) if news else None)
            return
        if board.origin.fingerprint == self.game.fingerprint:
            world = _continued(definition, board, save)
        else:
            new, board = update.new_variables(board), update.board(board)
            world = _continued(definition, without_lost_parts(definition, board), save)
            renew_setting(world, board)
            fill_gaps(world, new, update.holes)
            if world.runs("undo"):  # Its states are of the game as it was.
                world.attach(world.entities[0], History())
        for system in world.systems:
            system.resume(world)
        if news:
            world.emit(news)
        world.dispatch()
        world.bury()
        self._enter(world, save, take_snapshot(world))

    def restart(self) -> None:
        """Starts the level again. Only the profile is carried over."""
        definition, save = self.world.definition, self.save().model_copy(update={"run": {}})
        self.start(definition, _with_score_kept(definition, save))

    def reload(self, game: Game, save: Save) -> None:
        """Goes on from a save while its game is being written.

        A new layout starts the level over, and a new start applies even to what play has changed.
        """
        old = self.world.definition
        new = game.level(game.nearest_level(old.level.number))
        before, after = (
            json.dumps([d.checker.written.get(k) for k in ("map", "maps", "place")])
            for d in (old, new)
        )
        starts = {name: variable.start for name, variable in old.all(Variable).items()}
        retuned = {
            name
            for name, variable in new.all(Variable).items()
            if variable.scope != "profile" and starts.get(name) != variable.start
        }
        board = save.board if before == after else None
        if board:
            board = board.model_copy(update={"variables": _without(board.variables, retuned)})
        changes = {"level": new.level.name, "board": board, "run": _without(save.run, retuned)}
        self._takes.clear()  # They are of another definition.
        self.game = game
        self.resume_level(new, save.model_copy(update=changes))

    def advance(self) -> None:
        """Starts the next level, or the last one again."""
        present = self.world.definition
        number = self.game.nearest_level(present.level.number + 1)
        self.start(self.game.level(number), _with_score_kept(present, self.save()))

    def understudy(self) -> "Session":
        """A session like this one, in which a save can be tried."""
        session = Session(self.game, seed=self._seed, clock=self._clock)
        session.skew, session.dare = self.skew, self.dare
        return session

    def tick(self, inputs: Sequence[Input] = ()) -> list[Event]:
        """Advances the world, and tells it the time once a second."""
        if (reading := self.reading()) != self._read_at:
            self._read_at, inputs = reading, [reading, *inputs]
        inputs = [*map(as_recorded, inputs), *self._adviser.inputs()]
        for given in inputs:
            self._takes[-1].note(self.world.ticks, given)
        self._ticks += 1
        return self.world.tick(inputs)

    def save(self) -> Save:
        """The state to continue from. After a win, that is the next level."""
        world, level = self.world, self.world.definition.level
        moves_on = world.outcome == "won" and self.game.has_level(level.number + 1)
        origin = origin_of(world, self.game.fingerprint, self._saved.origin.names)
        return Save(
            version=max(self._saved.version, world.definition.header.version),
            level=self.game.name_of(level.number + 1) if moves_on else level.name,
            level_number=level.number + moves_on,
            # What this level has no variable for may matter to another.
            profile=self._saved.profile | world.variables.lasting("profile"),
            run={} if world.outcome == "lost" else world.variables.lasting("run"),
            origin=origin,
            clock=world.clock,
            counted_until=world.variables.counted_until,
            board=saved_board(world, origin) if world.playing else None,
            parked=self._saved.parked,
        )

    def recording(self) -> Recording:
        """All that has been played so far."""
        self._close_take()
        return Recording(
            game=self.game.reference,
            mode=self.game.mode,
            fingerprint=self.game.fingerprint,
            physics=physics_version(),
            takes=list(self._takes),
        )

    def reading(self) -> Clock:
        """What the machine's clock reads, in whole seconds."""
        now, zone = self._clock() if self._clock else Clock(SIMULATED_EPOCH + self._ticks * TICK)
        return Clock(float(int(now + self.skew)), float(zone))

    def _seed_for(self, definition: Definition, clock: WallClock) -> int:
        if self.dare:
            return self.dare.seed
        if definition.header.deal == "daily":
            return clock.seed_of_today
        return secrets.randbelow(10**9) if self._seed is None else self._seed

    def _is_of_another_day(self, definition: Definition, save: Save) -> bool:
        """A friend's daily deal may be of any day."""
        if definition.header.deal != "daily" or not save.board or save.board.variables.get("rival"):
            return False
        return save.board.seed != save.clock.after(self.reading()).seed_of_today

    def _level_called(self, name: str) -> Definition:
        return self.game.level(self.game.number_of(name) or 1)

    def _enter(self, world: World, save: Save, start: Opening | Snapshot) -> None:
        self._close_take()
        self.world, self._saved, self._read_at = world, save, None
        self._adviser = Adviser(world, unhurried=self._clock is None)
        self._takes.append(Take(level=world.definition.level.number, start=start))

    def _close_take(self) -> None:
        if self._takes:
            take = self._takes[-1]
            take.ticks, take.hash = self.world.ticks, take_snapshot(self.world).digest()


def _continued(definition: Definition, board: SavedBoard, save: Save) -> World:
    world, lasting = restore(definition, board), save.profile | save.run
    world.variables.adopt(lasting)
    played = played_in(board.variables, board.origin) | played_in(lasting, save.origin)
    world.variables.played = played
    world.clock = save.clock  # A parked board's own is old, and would pay for that time again.
    world.variables.counted_until |= save.counted_until
    return world


def _upgrade_of(save: Save, definition: Definition) -> Upgraded | None:
    if not 0 < save.version < definition.header.version:
        return None
    saved = (save.board.variables if save.board else {}) | save.profile | save.run
    return Upgraded(old=save.version, new=definition.header.version, saved=saved)


def _with_score_kept(definition: Definition, save: Save) -> Save:
    """Counts a board that is given up among the best scores, as its loss would. Nothing else."""
    carried = save.profile | save.run
    if save.board is None or "best_scores" not in save.profile or "score" in carried:
        return save
    try:
        world = restore(definition, save.board)
        world.variables.adopt(carried)
        world.end("lost")
        world.dispatch()
    except FaultError:
        return save
    best = {k: v for k, v in world.variables.values.items() if k in ("best_scores", "best_runs")}
    return save.model_copy(update={"profile": save.profile | best})


def _without(values: dict[str, Any], names: set[str]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in names}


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
