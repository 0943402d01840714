"""Continues a save, or as much of it as still works. It is tried on a copy first."""

import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from components.models import Assembly, Figure
from components.widgets import Bar, Button, Label, Preview
from engine.expression.scope import Scope
from engine.faults import FaultError
from engine.loading.game import Game
from engine.units import ticks_in
from engine.world import World
from popdrop.app.mode_saves import save_for, with_save
from popdrop.app.save_format import Save, unpacked
from popdrop.app.saves import SaveSlot
from popdrop.app.session import Session
from popdrop.app.updates.origins import with_names
from systems.ui.layout import lay_out

_TRIAL_SECONDS = 3.0
"""How long a save of another version must run. One of the same has run before."""
_MOST_BLAMED = 50
_NO_UPGRADE = sys.maxsize


class _Rescue(NamedTuple):
    """Something to go on from in place of a save."""

    save: Save
    afresh: bool
    outcome: str


def resume(session: Session, slot: SaveSlot, level: int = 0, *, afresh: bool = False) -> str:
    """Resumes a session from a slot. Returns what the player must be told, if anything.

    If not even a new game works, the fault is the game's: it is raised, and the save stays.
    """
    save, notice = save_for(session.game, slot.save), ""

    def trouble(save: Save, afresh: bool) -> str:
        return _trouble_with(session.understudy(), save, level, afresh)

    if save.origin.fingerprint not in ("", session.game.fingerprint):
        slot.keep_before_update()
    cause = trouble(save, afresh) if save.version else ""
    mends = _mends(session, save, cause, partial(trouble, afresh=afresh))
    if cause and (mended := next(mends, None)):
        slot.keep_before_update()
        save = mended
    elif cause:
        rescues = _rescues(session.game, slot, afresh, trouble)
        if rescue := next((r for r in rescues if not trouble(r.save, r.afresh)), None):
            slot.set_aside_as_damaged()
            save, afresh, outcome = rescue
            title = session.game.title
            notice = f"The save of {title} no longer works, and is set aside. {outcome} ({cause})"
    session.resume(save, level, afresh=afresh)
    if notice:
        store(session, slot)
    return notice


def store(session: Session, slot: SaveSlot) -> Future[bool] | None:
    """Has a session's save written soon, beside those of the game's other modes."""
    return slot.store(with_save(session.game, slot.save, session.save()))


def _mends(
    session: Session, save: Save, cause: str, trouble: Callable[[Save], str]
) -> Iterator[Save]:
    """Working forms of a save that fails, which have lost only what an update has made stale."""
    # Format 1 did not note its names, so a word that a fault quotes may be one.
    blamed: set[str] = set()
    while (quoted := set(re.findall(r"`([^`]+)`", cause))) - blamed and len(blamed) < _MOST_BLAMED:
        blamed |= quoted
        if not (cause := trouble(doubted := with_names(save, blamed))):
            yield doubted
    if (filled := _with_new_variables(session.understudy(), save)) and not trouble(filled):
        yield filled


def _with_new_variables(trial: Session, save: Save) -> Save | None:
    """The save with what `started` rules give to the lasting variables that it does not have."""
    try:
        trial.resume(save.model_copy(update={"version": _NO_UPGRADE, "board": None}), afresh=True)
    except Exception:  # As in any trial.
        return None
    known = {*save.profile, *save.run, *(save.board.variables if save.board else ())}
    fresh = trial.world.variables.lasting("run", "profile")
    new = {name: value for name, value in fresh.items() if name not in known}
    # As it is resumed, each goes to the scope that it has.
    return save.model_copy(update={"profile": save.profile | new}) if new else None


def _rescues(
    game: Game, slot: SaveSlot, afresh: bool, trouble: Callable[[Save, bool], str]
) -> Iterator[_Rescue]:
    """The best first."""
    if previous := slot.previous():
        yield _Rescue(save_for(game, previous), afresh, "The copy before it is used.")
    save = save_for(game, slot.save)
    for kept in (save, save := save.model_copy(update={"board": None})):
        yield _Rescue(kept, True, "Your progress is kept, with a fresh board.")
    kept = save.model_copy(update={"profile": {}, "run": {}})
    if trouble(kept, True):
        return
    for name, value in save.profile.items():
        if not trouble(
            more := kept.model_copy(update={"profile": kept.profile | {name: value}}), True
        ):
            kept = more
    yield _Rescue(kept, True, "All your progress that still fits is kept, with a fresh board.")


def _trouble_with(trial: Session, save: Save, level: int, afresh: bool) -> str:
    """What goes wrong when a save is resumed and left to run, if anything."""
    try:
        waiting = save.parked.get(trial.game.name_of(level)) if level and not afresh else None
        boards = filter(None, (save.board, unpacked(waiting) if waiting else None))
        origins = (save.origin, *(board.origin for board in boards))
        updated = any(origin.fingerprint != trial.game.fingerprint for origin in origins)
        trial.resume(save, level, afresh=afresh)
        _read_widgets(trial.world)
        for _ in range(ticks_in(_TRIAL_SECONDS) if updated else 1):
            trial.tick()
        _read_widgets(trial.world)
        _read_figures(trial.world)
    except FaultError as error:
        return error.faults[0].brief
    except Exception as error:  # A save that was edited can break what any system relies on.
        return type(error).__name__
    return ""


def _read_widgets(world: World) -> None:
    """Works out what drawing them would."""
    for placed in (placed for root in lay_out(world, {}) for placed in root.walk()):
        widget, scope = placed.widget, placed.scope.extended(shown=0)
        formulas = [widget.color, widget.fill]
        match widget:
            case Label():
                formulas += widget.text, widget.counts
            case Button():
                formulas += widget.text, widget.enabled
            case Bar():
                formulas += widget.value, widget.max
            case Preview() if widget.prefab(scope):
                widget.prefab.converted(scope, world.definition.prefab)
        for formula in filter(None, formulas):
            formula(scope)


def _read_figures(world: World) -> None:
    """Works out which model each is drawn as."""

    def check(name: object) -> None:
        if name and name not in world.definition.all(Assembly):
            raise LookupError(f"there is no model `{name}`")

    for entity, figure in world.query(Figure):
        if figure.model:
            figure.model.converted(Scope(world).extended(it=entity), check)
