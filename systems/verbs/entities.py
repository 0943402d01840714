"""Verbs that make, change and remove entities."""

from functools import partial
from pathlib import Path
from typing import Any, Self, get_args

from pydantic import ValidationError, model_validator

from components.grid import Cell, Grid
from components.pieces import Piece
from components.prefab_look import LOOKS
from components.tweens import Tween
from engine.actions import Giving, Verb
from engine.definition.checker import describe
from engine.definition.spec import field_adapter, setting
from engine.definition.values import Seconds, as_number
from engine.easing import Ease
from engine.entity import Entity, entities_in
from engine.expression.fields import Expression, Formula, PrefabExpression
from engine.expression.scope import Scope
from engine.faults import Place, hint
from engine.prefab import Component, Data, data_with
from engine.units import Point
from engine.variables import storable
from engine.world import World
from systems.grid.board import as_board, as_spot, put, spot_of
from systems.grid.moving import appear, inherit, travel
from systems.grid.seating import check_outline, check_seat
from systems.pieces.pops import start_ripple


def _living(value: Any) -> list[Entity]:
    return [entity for entity in entities_in(value) if entity.alive]


class Spawn(Giving, name="spawn"):
    """Creates an entity."""

    shorthand = "prefab"

    prefab: PrefabExpression = setting("What to create.")
    at: Expression | None = setting("Where. By default, the prefab's own `at`.", None)
    cell: Expression | None = setting(
        "A cell of the grid, whose piece it replaces. It glides there from `at`.", None
    )
    board: Expression | None = setting("The entity with that grid. By default, the first.", None)
    velocity: Expression | None = setting("Units a second.", None)
    data: dict[str, Expression] = setting("Values for its `data`.", {})

    def produce(self, scope: Scope) -> Entity:
        """Creates it."""
        world, at = scope.world, self.at.point(scope) if self.at else None
        prefab = self.prefab.converted(scope, world.definition.prefab)
        values = {name: value.converted(scope, storable) for name, value in self.data.items()}
        if self.cell:
            key = self.board.converted(scope, partial(as_board, world)).key if self.board else 0
            entity = self.cell.converted(
                scope, lambda cell: put(world, as_spot(cell), prefab.name, at, key)
            )
            _bring_in(world, entity, at)
        else:
            entity = world.create(prefab, at)
        if self.velocity:
            entity.transform.velocity = self.velocity.point(scope)
        if values:
            world.attach(entity, data_with(entity.get(Data), values))
        return entity


def _bring_in(world: World, entity: Entity, start: Point | None) -> None:
    """In a game of turns, a new piece swells in its cell or flies there."""
    if world.runs("turns") and (spot := spot_of(entity)):
        if start:
            entity.transform.at = start
            travel(world, entity, spot)
        else:
            appear(world, entity)


class OnEntities(Verb):
    """A verb that acts on each of some entities."""

    shorthand = "target"

    target: Expression = setting("An entity, or a list of them.")

    def run(self, scope: Scope) -> None:
        """Acts on each target that is still in play."""
        for entity in self.target.converted(scope, _living):
            self.act(scope, entity)

    def act(self, scope: Scope, entity: Entity) -> None:
        """Acts on one."""
        raise NotImplementedError


class Remove(OnEntities, name="remove"):
    """Takes entities out of play."""

    def act(self, scope: Scope, entity: Entity) -> None:
        """Removes one."""
        scope.world.remove(entity)


class Pop(Verb, name="pop"):
    """Sets pieces popping, in a ripple. From then on they join no group."""

    needs = "pops"
    shorthand = "target"

    target: Expression = setting("A piece, or a list of them.")
    origin: Expression | None = setting(
        "Where it starts. By default, at the first.", None, alias="from"
    )
    speed: float = setting("Units a second that it spreads.", 700.0, gt=0)

    def run(self, scope: Scope) -> None:
        """Starts the ripple."""
        targets = self.target.converted(scope, _living)
        if pieces := [entity for entity in targets if (piece := entity.get(Piece)) and piece.pops]:
            origin = self.origin.point(scope) if self.origin else pieces[0].transform.at
            start_ripple(scope.world, pieces, origin, self.speed)


class Become(OnEntities, name="become"):
    """Replaces entities with another prefab that has their place, cell and motion."""

    prefab: PrefabExpression = setting("What they become.")

    def act(self, scope: Scope, entity: Entity) -> None:
        """Replaces one."""
        world, old = scope.world, entity.transform
        heir = world.create(self.prefab.converted(scope, world.definition.prefab), old.at)
        if cell := entity.get(Cell):
            world.attach(heir, cell.fresh())
        new = heir.transform
        new.angle, new.velocity, new.spin = old.angle, old.velocity, old.spin
        new.scale = old.scale if cell else 1.0
        new.snap()
        inherit(world, heir, entity)
        world.remove(entity)


class Push(OnEntities, name="push"):
    """Adds to the velocity of entities."""

    by: Expression = setting("Units a second.")

    def act(self, scope: Scope, entity: Entity) -> None:
        """Pushes one."""
        entity.transform.velocity = entity.transform.velocity.moved(self.by.point(scope))


class Glide(OnEntities, name="tween"):
    """Gives entities a `tween`, in place of any that they have."""

    needs = "tweens"

    at: Expression | None = setting("Where they go.", None)
    angle: Expression | None = setting("Degrees that they turn to.", None)
    scale: Expression | None = setting("What their radius ends up multiplied by.", None)
    seconds: Seconds = setting("How long it takes.", 0.3)
    ease: Ease = setting("The curve of the progress.", "in_out")

    def act(self, scope: Scope, entity: Entity) -> None:
        """Starts one."""
        tween = Tween(seconds=self.seconds, ease=self.ease)
        for name in ("at", "angle", "scale"):
            if goal := getattr(self, name):
                goal.converted(scope, partial(_assign, tween, name))
        scope.world.attach(entity, tween)


class Change(OnEntities, name="change"):
    """Changes fields of components: `change: {target: jar, set: {container.width: 300}}`.

    Once the tick's rules are through, no piece may be outside the board or in another's cell.
    """

    values: dict[str, Expression] = setting(
        "An expression for each `component.field`.", alias="set"
    )

    @model_validator(mode="after")
    def _fields_exist(self) -> Self:
        for path in self.values:
            keyword, _, name = path.partition(".")
            kind = Component.registry.find(keyword)
            if kind is not Data and name not in kind.model_fields:
                raise ValueError(
                    f"`{keyword}` has no field `{name}`.{hint(name, kind.model_fields)}"
                )
            if kind is not Data and _holds(kind.model_fields[name].annotation, Formula):
                raise ValueError(
                    f"`{path}` is an expression. Have it read a variable, and set that."
                )
            if kind is not Data and _holds(kind.model_fields[name].annotation, Path):
                raise ValueError(f"`{path}` is a file. Use `become`, or a tile's `poses`.")
        return self

    def only_shows(self) -> bool:
        """If it changes nothing but looks."""
        return all(Component.registry.get(path.partition(".")[0]) in LOOKS for path in self.values)

    def act(self, scope: Scope, entity: Entity) -> None:
        """Gives one entity changed copies of its components, which tells caches to rebuild."""
        for path, value in self.values.items():
            keyword, _, name = path.partition(".")
            if component := entity.part(keyword):
                changed = component.fresh()
                with scope.world.definition.checker.checking():
                    value.converted(scope, partial(_assign, changed, name))
                scope.world.attach(entity, changed)
                _check_later(scope.world, entity, changed, name, value.place)


def _holds(annotation: Any, kind: type) -> bool:
    return annotation is kind or any(_holds(part, kind) for part in get_args(annotation))


def _check_later(
    world: World, entity: Entity, changed: Component, name: str, place: Place | None
) -> None:
    """Pieces may pass through wrong cells within a tick, as two do that change places."""
    if isinstance(changed, Cell):
        world.check_later((entity, Cell), partial(check_seat, entity=entity, place=place))
    elif isinstance(changed, Grid) and name in ("shape", "columns", "rows", "holes"):
        world.check_later(Grid, partial(check_outline, place=place))


def _assign(component: Component, name: str, value: Any) -> None:
    if isinstance(component, Data):
        component.values = component.values | {name: storable(value)}
        return
    try:
        value = field_adapter(type(component), name).validate_python(value)
    except ValidationError as error:
        raise ValueError(describe(error.errors()[0])) from error
    if isinstance(value, int | float):
        as_number(value)  # A field alone lets infinity through.
    setattr(component, name, value)
