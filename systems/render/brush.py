"""Paints a widget that has been laid out, and all that is inside it."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from components.prefab_look import PrefabLook
from components.widgets import (
    Bar,
    Button,
    Dialog,
    Icon,
    Label,
    Line,
    List,
    Preview,
    Style,
)
from engine.definition.values import as_color
from engine.easing import eased
from engine.expression.scope import Scope
from engine.transform import Floats
from engine.units import CANVAS_CENTRE, CLEAR, ORIGIN, WHITE, Color, Point
from systems.render.loose import paint_preview
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect
from systems.ui.layout import Placed
from systems.ui.scrolling import thumb_of

_PLAIN = Style.model_construct()
_ENTRANCE_SECONDS = 0.28
_DISABLED_OPACITY = 0.45
_GREY, _DARK_GREY = Color(0.68, 0.67, 0.72), Color(0.42, 0.41, 0.48)
_DISABLED = {"fill": _GREY, "fill_to": None, "shadow": _DARK_GREY, "outline": _DARK_GREY}
_ICON_SHARE = 0.56  # Of the button's height.
_CAPTION_MARGIN = 16
_FOCUS, _FOCUS_EDGE = Color(1, 0.95, 0.3), Color(0.1, 0.06, 0.25)
_THUMB = Color(0.25, 0.15, 0.3, 0.35)
_KNOB_SHARE = 0.85  # Its radius, in the heights of its bar.


def paint_focus(painter: Painter, rect: Rect, corner: float, *, six: bool = False) -> None:
    """A light ring in a dark one, which shows against anything. It may have `six` sides."""
    for grown, width, color in ((10, 9, _FOCUS_EDGE), (8, 5, _FOCUS)):
        ring, round_ = Rect(rect.centre, rect.size.moved((2, 2), grown)), max(corner, 12) + grown
        if six:
            painter.hexagons([ring.centre], ring.size.x, 4 + grown, CLEAR, color, width)
        else:
            painter.box(ring, CLEAR, corners=(round_, round_), border=color, border_width=width)


def _paint_thumb(painter: Painter, scrolling: Placed) -> None:
    centre, (width, height) = thumb_of(scrolling)
    painter.line(centre.moved((0, -height / 2)), centre.moved((0, height / 2)), _THUMB, width)


class Brush:
    """Previews are held back and painted together, so that draw calls do not grow with rows."""

    def __init__(self, painter: Painter, scene: Scene) -> None:
        self._painter = painter
        self._scene = scene
        self._age = math.inf  # Of the dialog that is being painted.
        focused = scene.surface.focused() if scene.surface.keyed else None
        self.focus = focused.press if focused else None
        self.previews: list[Floats] = []
        self.still = True
        """Whether what has been painted would look the same a frame later."""

    def flush(self) -> None:
        """Paints the previews that were held back."""
        if previews := [rows for rows in self.previews if len(rows)]:
            self._painter.add("sphere", np.concatenate(previews))
        self.previews = []

    def dialog(self, placed: Placed, dialog: Dialog) -> None:
        """Paints a dialog, which pops in and may dim what is behind it."""
        self.flush()
        scene, painter = self._scene, self._painter
        self._age = scene.time - scene.opened.get(placed.name, scene.time)
        entered = self._age / _ENTRANCE_SECONDS
        opacity = eased("out", entered * 1.5)
        if dialog.dim.alpha:
            painter.box(Rect(CANVAS_CENTRE, painter.viewport.span), dialog.dim.faded(opacity))
        scale = 1 if scene.calm else 0.85 + 0.15 * eased("overshoot", entered)
        with painter.moved(placed.rect.centre, ORIGIN, scale, opacity):
            self.tree(placed)

    def tree(self, placed: Placed) -> None:
        """Paints a widget, and then its children."""
        widget, painter = placed.widget, self._painter
        style = self._scene.styles[widget.style] if widget.style else _PLAIN
        by, scale, opacity = (
            widget.sway.at(self._scene.idle_time) if widget.sway else (ORIGIN, 1, 1)
        )
        depth = style.shadow_drop
        self.still &= not widget.sway
        if widget.delay and not self._scene.calm:
            scale *= eased(
                "overshoot", (self._age - widget.delay.number(placed.scope)) / _ENTRANCE_SECONDS
            )
        if isinstance(widget, Button):
            if not placed.usable and style.fill.alpha:
                style = style.model_copy(update=_DISABLED)
            elif not placed.usable:
                opacity *= _DISABLED_OPACITY
            elif self._scene.surface.held == placed.press:
                by, scale, depth = by.moved((0, depth * 0.7)), scale * 0.98, depth * 0.3
        if placed.clip != painter.clip:
            self.flush()
            painter.clip = placed.clip
        with painter.moved(placed.rect.centre, by, scale, opacity):
            self._box(placed, style, depth)
            color = widget.color.converted(placed.scope, as_color) if widget.color else style.color
            self._content(placed, style, color)
            for child in placed.children:
                self.tree(child)
        if self.focus and placed.press == self.focus:
            paint_focus(painter, placed.rect, style.corner)
        if placed.clip != painter.clip:
            self.flush()
            painter.clip = placed.clip

    def _box(self, placed: Placed, style: Style, depth: float) -> None:
        rect, corners, own = placed.rect, (style.corner, style.corner), placed.widget.fill
        fill = own.converted(placed.scope, as_color) if own else style.fill
        if style.shadow.alpha:
            below = Rect(rect.centre.moved((0, depth)), rect.size)
            self._painter.box(below, style.shadow, corners=corners, blur=style.shadow_blur)
        if fill.alpha or style.border.alpha or style.fill_to:
            self._painter.box(
                rect,
                fill,
                fill_to=None if own else style.fill_to,
                corners=corners,
                border=style.border,
                border_width=style.border_width,
            )

    def _content(self, placed: Placed, style: Style, color: Color) -> None:
        widget, rect, scope, painter = placed.widget, placed.rect, placed.scope, self._painter
        match widget:
            case Label():
                painter.text(
                    widget.text(scope.extended(shown=self._count(placed, widget))),
                    rect,
                    style.model_copy(update={"align": widget.align}) if widget.align else style,
                    color,
                )
            case Icon() if isinstance(
                file := widget.given(scope) if widget.given else widget.file, Path
            ):
                painter.picture(file, rect.centre, rect.size.x, color)
            case Button():
                self._caption(placed, widget, style, color)
            case Line():
                start, end = (rect.centre.moved(e.point(scope)) for e in (widget.start, widget.end))
                painter.line(start, end, color, widget.width, widget.dash)
            case List() if placed.overflow:
                _paint_thumb(painter, placed)
            case Bar():
                share = eased(
                    "linear", widget.value.number(scope) / (widget.max.number(scope) or 1)
                )
                width, height = (side - 2 * style.border_width for side in rect.size)
                filled = Rect(
                    rect.centre.moved((width * (share - 1) / 2, 0)), Point(width * share, height)
                )
                painter.box(filled, color.faded(share > 0), corners=(style.corner, style.corner))
                if widget.sets:
                    knob = filled.centre.moved((filled.size.x / 2, 0))
                    painter.circle(knob, rect.size.y * _KNOB_SHARE, color)
                    painter.circle(knob, rect.size.y * _KNOB_SHARE * 0.65, WHITE)
            case Preview() if piece := widget.prefab.converted(scope, self._look):
                radius = widget.radius.number(scope) if widget.radius else min(rect.size) / 2
                paint_preview(painter, piece, rect.centre, radius, color, spheres=self.previews)

    def _count(self, placed: Placed, label: Label) -> int:
        if label.counts is None:
            return 0
        goal = label.counts.number(placed.scope)
        shown = self._scene.counted(placed.press, goal, from_zero=label.from_zero)
        self.still &= shown == round(goal)
        return shown

    def _look(self, value: Any) -> PrefabLook | None:
        if not value or isinstance(value, PrefabLook):
            return value or None
        definition = self._scene.world.definition
        return PrefabLook.of(definition, definition.prefab(value), Scope(self._scene.world))

    def _caption(self, placed: Placed, button: Button, style: Style, color: Color) -> None:
        centre, size = placed.rect
        text = button.text(placed.scope) if button.text else ""
        icon = min(size) * _ICON_SHARE * (0.85 if text else 1) if button.icon else 0
        lead = icon * 1.25
        room = max(1, size.x - 2 * _CAPTION_MARGIN - lead)
        width = min(room, self._painter.typeface.width_of(text) * style.text_size + 1)
        if button.icon:
            at = centre.moved(((icon - lead - width) / 2, 0)) if text else centre
            self._painter.picture(button.icon, at, icon, color)
        caption = Rect(centre.moved((lead / 2, 0)), Point(width, style.text_size))
        self._painter.text(text, caption, style, color)
