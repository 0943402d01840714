"""The functions that expressions may call."""

import inspect
import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from engine.definition.registry import Registry
from engine.expression.arguments import misfit
from engine.faults import hint

if TYPE_CHECKING:
    from engine.entity import Entity
    from engine.world import World

F = TypeVar("F", bound=Callable[..., Any])

Key = Callable[[Any], Any]
"""The type of a parameter whose expression is worked out for each item, which it sees as `it`."""

NAMING = {"tag": "tags", "chain": "chains", "prefab": "prefabs", "variable": "variables"}


@dataclass(frozen=True)
class Function:
    """A Python function offered to expressions. A first parameter `world` is filled in."""

    name: str
    body: Callable[..., Any]
    signature: inspect.Signature
    takes_world: bool
    random: bool
    selects: bool
    steady: bool
    keys: frozenset[str]
    """The parameters that are a `Key`."""

    def check_call(self, count: int, named: Collection[str], *, may_draw: bool) -> list[str]:
        """Refuses a call that could never work. Returns each argument's parameter."""
        if self.random and not may_draw:
            raise ValueError(f"`{self.name}` draws on chance, which only rules and deals may do.")
        try:
            self.signature.bind(*range(count), **dict.fromkeys(named))
        except TypeError as error:
            raise ValueError(f"`{self.name}` is called as `{self.usage}`.") from error
        parameters = self.signature.parameters.values()
        placed = [p.name for p in parameters if p.kind < p.VAR_POSITIONAL]
        return [*(placed + [""] * count)[:count], *named]

    @property
    def usage(self) -> str:
        """How it is called."""
        parameters = self.signature.parameters.values()
        words = (p.name + "=..." * (p.kind == p.KEYWORD_ONLY) for p in parameters)
        return f"{self.name}({', '.join(words)})"

    def call(self, world: "World", arguments: list[Any], options: dict[str, Any]) -> Any:
        """Runs the function."""
        try:
            if self.takes_world:
                return self.body(world, *arguments, **options)
            return self.body(*arguments, **options)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            if complaint := misfit(self.name, self.signature, arguments):
                raise TypeError(complaint) from error
            raise


FUNCTIONS: Registry[Function] = Registry("function")


def function(
    *, random: bool = False, selects: bool = False, steady: bool = False
) -> Callable[[F], F]:
    """Offers a function under its name, less any trailing underscore.

    `random` marks one that draws on chance; `selects` one that gives a list of entities;
    `steady` one that gives the same until a variable is set or an entity comes or goes. A word
    that is written for a parameter `tag`, `chain`, `prefab` or `variable` is checked at load.
    """

    def offer(body: F) -> F:
        name = body.__name__.rstrip("_")
        parameters = dict(inspect.signature(body).parameters)
        takes_world = parameters.pop("world", None) is not None
        signature = inspect.Signature(list(parameters.values()))
        keys = frozenset(n for n, p in parameters.items() if p.annotation in (Key, Key | None))
        offered = Function(name, body, signature, takes_world, random, selects, steady, keys)
        FUNCTIONS.register(name, offered, body.__module__)
        return body

    return offer


@function()
def abs_(number: float) -> float:
    """The number without its sign."""
    return abs(number)


@function()
def round_(number: float, digits: int = 0) -> float:
    """The nearest number with so many decimals. Halves round up."""
    factor = 10.0**digits
    return math.floor(number * factor + 0.5) / factor if digits else math.floor(number + 0.5)


@function()
def floor(number: float) -> int:
    """The whole number at or below."""
    return math.floor(number)


@function()
def ceil(number: float) -> int:
    """The whole number at or above."""
    return math.ceil(number)


@function()
def clamp(number: float, low: float, high: float) -> float:
    """The number, kept from `low` to `high`."""
    return max(low, min(high, number))


@function()
def distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    """How far apart two points are."""
    return math.dist(a, b)


@function()
def row(table: list[dict[str, Any]], name: str) -> dict[str, Any]:
    """The row of a table with that name."""
    for candidate in table:
        if candidate["name"] == name:
            return candidate
    raise LookupError(f"there is no row `{name}`")


@function(random=True)
def chance(world: "World", probability: float) -> bool:
    """True with that probability, from 0 to 1."""
    return world.random.fraction() < probability


@function(random=True)
def between(world: "World", low: float, high: float) -> float:
    """A random number from `low` to `high`."""
    return world.random.between(low, high)


@function(random=True)
def pick(world: "World", choices: list[Any] | dict[str, float]) -> Any:
    """A random item of a list, or a random key of a map of weights."""
    return world.random.pick(choices)


@function(random=True)
def sample(world: "World", items: list[Any], size: int) -> list[Any]:
    """So many different items of a list, in random order."""
    return sorted(items, key=lambda _: world.random.fraction())[: int(size)]


@function(selects=True, steady=True)
def tagged(world: "World", tag: str) -> list["Entity"]:
    """The entities that have a tag. A prefab's name, chain and components count as tags."""
    return world.tagged(tag)


@function(steady=True)
def tiers(world: "World", chain: str) -> list[str]:
    """The names of a chain's prefabs, smallest first."""
    chains = world.definition.chains
    if chain not in chains:
        raise LookupError(f"there is no chain `{chain}`.{hint(chain, chains)}")
    return list(chains[chain])


@function(steady=True)
def prefab(world: "World", prefab: str) -> Any:
    """A prefab, to read its `title`, `tier`, `chain`, `radius` or components."""
    return world.definition.prefab(prefab)


@function()
def now(world: "World") -> float:
    """Seconds since 1970, local time at first play. Only elapsed time moves it, and never back."""
    return world.now


@function()
def sin(degrees: float) -> float:
    """The sine. It is rounded to nine places, so that every machine agrees."""
    return round(math.sin(math.radians(degrees)), 9)


@function()
def today(world: "World") -> str:
    """The local date, such as `2031-12-24`."""
    return world.clock.today.isoformat()


@function()
def day_number(world: "World") -> int:
    """The local date as a count of days, so that dates can be subtracted."""
    return world.clock.today.toordinal()


@function()
def wait_for(world: "World", variable: str) -> float:
    """Seconds until a regenerating variable next grows, or 0 if it is full."""
    return world.variables.wait_for(variable, world.now)


@function()
def minutes(seconds: float) -> str:
    """A duration as a clock shows it, such as `2:05`."""
    whole, rest = divmod(max(0, math.ceil(seconds)), 60)
    return f"{whole}:{rest:02}"


@function()
def text(number: float) -> str:
    """A number as text, to join to other text with `+`."""
    return f"{round(number, 2):,}".removesuffix(".0")
