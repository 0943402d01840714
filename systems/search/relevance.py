"""Which variables a level's course depends on. A count of steps that is only shown is not one."""

from collections.abc import Iterable, Iterator
from typing import Any

from components.prefab_look import LOOKS
from components.widgets import Button, Widget
from engine.actions import Action, Let, Steps, Verb, verbs_in
from engine.definition.spec import Model
from engine.events import Lost, Won
from engine.expression.fields import Formula
from engine.loading.definition import Definition
from engine.rules import Rule
from engine.variables import Variable
from systems.ui.buttons import is_move


def deciding_variables(definition: Definition) -> list[str]:
    """Those that can change what a move does, or whether it can be made."""
    parts = (part for prefab in definition.prefabs.values() for part in prefab.components.values())
    buttons = move_buttons(definition)
    names = _read_by([part for part in parts if not isinstance(part, LOOKS)])
    names |= _read_by([(button.visible, button.enabled) for button in buttons])
    rules = [r for r in definition.all(Rule).values() if set(r.when) - {Won.keyword, Lost.keyword}]
    known = -1
    while known != (known := len(names)):
        for rule in rules:
            names |= _needs(rule, names) or set()
        for button in buttons:
            names |= _needs_of_actions(button.do, names) or set()
    return sorted(names & definition.all(Variable).keys())


def can_be_won(definition: Definition) -> bool:
    """Whether any rule or button ends the level with a win."""
    actions = [a for rule in definition.all(Rule).values() for a in (*rule.do, *rule.otherwise)]
    actions += (a for button in move_buttons(definition) for a in button.do)
    return any(getattr(verb, "outcome", "") == "won" for verb in verbs_in(actions))


def move_buttons(definition: Definition) -> list[Button]:
    """The buttons whose press is a part of play."""
    return list(_buttons(definition.all(Widget).values()))


def _buttons(widgets: Iterable[Widget]) -> Iterator[Button]:
    for widget in widgets:
        if isinstance(widget, Button) and is_move(widget):
            yield widget
        yield from _buttons(widget.children.values())


def _needs(doer: Steps | Verb, deciding: set[str]) -> set[str] | None:
    """The names that its effects depend on, or None if it has no effect that counts."""
    if isinstance(doer, Steps):
        inner = _needs_of_actions((*doer.do, *doer.otherwise), deciding)
        return None if inner is None else inner | _read_by([doer.let, doer.each, doer.condition])
    if stores := doer.stores():
        sources = [formulas for name, formulas in stores.items() if name in deciding]
        return _read_by(sources) if sources else None
    return None if doer.only_shows() or isinstance(doer, Let) else _read_by(doer)


def _needs_of_actions(actions: Iterable[Action], deciding: set[str]) -> set[str] | None:
    needs = [(action, _needs(action.verb, deciding)) for action in actions]
    counted = [names | _read_by(action.condition) for action, names in needs if names is not None]
    lets = _read_by([action for action, _ in needs if isinstance(action.verb, Let)])
    return lets.union(*counted) if counted else None


def _read_by(holder: Any) -> set[str]:
    if isinstance(holder, Formula):
        return {name for name, _ in holder.reads}
    if isinstance(holder, Model | Action):
        holder = vars(holder)
    if isinstance(holder, dict):
        holder = list(holder.values())
    return set().union(*map(_read_by, holder)) if isinstance(holder, list | tuple) else set()
