"""Where a player's pieces come from."""

from typing import Annotated, Any

from engine.definition.checker import Checker
from engine.definition.spec import ConvertedBy, setting, state
from engine.definition.tree import Fields, Items
from engine.definition.values import PrefabName, declared
from engine.expression.fields import Formula, as_expression, constant
from engine.prefab import Component


def _as_pool(node: Any) -> Formula:
    checker = Checker.current()
    if isinstance(node, Items | Fields):
        for name in node:
            checker.attempt(lambda name: declared("prefabs", str(name)), name)
    if isinstance(node, Items):
        return Formula(constant(list(map(str, node))).evaluate, str(node), node.place)
    with checker.speaking({}, random=True):
        return as_expression(node)


Pool = Annotated[Formula, ConvertedBy(_as_pool)]


class Supply(Component, name="supply"):
    """Deals prefabs. What it holds are names, not entities, so they touch nothing."""

    pool: Pool = setting("Prefabs: a list, a map of weights, or an expression for either.")
    opening: Pool | None = setting("Prefabs that are dealt first, in order.", None)
    current: PrefabName = state("What is played now.", "")
    next: PrefabName = state("What comes after it.", "")
    waiting: list[PrefabName] = state("What a `load` has pushed back.", [])
    dealt: int = state("How many have been dealt.", 0, ge=0)
