"""Paints a world's widgets. Most are as they were a frame ago, and are only repeated.

A top-level widget is laid out again when an expression of its layout changes. Each part of it is
painted again when one of its own does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from components.widgets import Button, Dialog
from engine.expression.readings import Readings
from engine.expression.scope import Scope
from engine.painting import Layer, paints
from engine.transform import Floats
from systems.render.brush import Brush
from systems.render.painter import Batch, Painter
from systems.render.scene import Scene
from systems.ui.layout import Placed, lay_out_some, open_dialogs, standing_names


@dataclass(kw_only=True)
class _Painted:
    """Instances as they were last painted, and the values that they depend on."""

    readings: Readings | None = None
    """None if it must be made anew."""
    batches: list[Batch] = field(default_factory=list)
    previews: list[Floats] = field(default_factory=list)


@dataclass
class _Part(_Painted):
    """A widget without its children, or with them if it moves, fades or clips them."""

    placed: Placed


@dataclass
class _Root(_Painted):
    """A top-level widget. Its readings are those of its layout."""

    name: str
    parts: list[_Part] = field(default_factory=list)
    is_joined: bool = False
    """Whether its instances are those of the parts as they are."""
    resting_since: object = None
    """The world's `moment`, if nothing else can change it."""


@paints(Layer.WIDGETS, 1)
def paint_widgets(painter: Painter, scene: Scene) -> None:
    """Paints a world's visible widgets. Of the dialogs that dim, only the topmost shows."""
    brush, world, surface = Brush(painter, scene), scene.world, scene.surface
    setting = painter.setting, scene.calm, surface.held, brush.focus, dict(surface.scroll)
    moment, previews = world.moment, []
    for root in scene.kept(_Root, setting, lambda: list(map(_Root, standing_names(world)))):
        if root.resting_since != moment:
            _renew(painter, scene, brush, root)
        if root.parts:
            painter.repeat(root.batches)
            previews += root.previews
    brush.previews = previews
    if open_dialogs(world):
        _paint_dialogs(scene, brush)
    brush.flush()


def _paint_dialogs(scene: Scene, brush: Brush) -> None:
    opened = lay_out_some(open_dialogs(scene.world), Scope(scene.world), scene.surface.scroll)
    for placed in opened:
        if isinstance(dialog := placed.widget, Dialog) and (
            placed is opened[-1] or not dialog.dim.alpha
        ):
            brush.dialog(placed, dialog)


def _renew(painter: Painter, scene: Scene, brush: Brush, root: _Root) -> None:
    world = scene.world
    due = [part for part in root.parts if not part.readings or part.readings.are_due(world)]
    # A part's expressions may rely on its being visible, so the layout must not lag behind them.
    if not (root.readings and root.readings.hold(world, surely=bool(due))):
        root.is_joined, root.readings, scope = False, None, Scope(world)
        scope.readings = Readings(world)
        due = root.parts = list(_parts_of(lay_out_some([root.name], scope, scene.surface.scroll)))
        root.readings = scope.readings
    for part in due:
        if not (part.readings and part.readings.hold(world, surely=True)):
            root.is_joined = False
            _repaint(painter, brush, part)
    if not root.is_joined:
        root.batches = painter.record(painter.repeat, [b for p in root.parts for b in p.batches])
        previews = [rows for part in root.parts for rows in part.previews if len(rows)]
        root.previews = [np.concatenate(previews)] if previews else []
        root.is_joined = True
    restless = root.readings.restless or any(
        not p.readings or p.readings.restless for p in root.parts
    )
    root.resting_since = None if restless else world.moment


def _parts_of(widgets: list[Placed]) -> Iterator[_Part]:
    for placed in widgets:
        widget = placed.widget
        clips = any(child.clip for child in placed.children)
        if clips or widget.sway or isinstance(widget, Button):
            yield _Part(placed)
        else:
            yield _Part(replace(placed, children=[]))
            yield from _parts_of(placed.children)


def _repaint(painter: Painter, brush: Brush, part: _Part) -> None:
    readings, part.readings = Readings(part.placed.scope.world), None
    for placed in part.placed.walk():
        placed.scope.readings = readings
    brush.still, brush.previews = True, []
    part.batches = painter.record(brush.tree, part.placed)
    part.previews = brush.previews
    part.readings = readings if brush.still else None
