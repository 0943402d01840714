"""What is kept from frame to frame looks as if it had been painted anew."""

import numpy as np
import pytest

from engine.inputs import Clock, Pinch
from engine.units import Point
from engine.viewport import Viewport
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import start

GAME = """
systems: {timers: , tweens: , camera: }
variables: {n: 0}
formulas:
  clock: e.timer.ticks
  once_rung: n and time
entities:
  e: {at: [9, 300], timer: 0.3, tween: {at: [400, 300], seconds: 1}, camera: }
prefabs:
  ball: {radius: 30, sphere: {color: red}, label: {text: A}}
styles:
  box: {fill: navy}
rules: {r: {when: rang, do: [set: {n: 99}]}}
"""
ENDS = [
    "[time * 99, 300]",
    "'[0, e.timer.ticks * 5]'",
    "\"[0, get(e.timer, 'ticks') * 5]\"",
    "'[0, clock * 5]'",
    "'[0, once_rung * 300]'",
    "'[0, e.camera.zoom * 300]'",
    "e.at",
    "[n, 300]",
    "[now() % 60 * 9, 300]",
]
WIDGETS = [
    *(f"{{type: line, from: [99, 9], to: {end}, width: 9}}" for end in ENDS),
    "{type: label, counts: n, text: '{shown}'}",
    "{type: label, text: Hello, sway: {by: [40, 0]}}",
    "{type: bar, size: [300, 40], value: time, max: 2}",
    "{type: preview, prefab: ball, radius: 20 + n}",
    "{type: panel, size: [80, 80], fill: red, shift: '[time * 90, 0]'}",
    "{type: list, size: [99, 99], cell: [99, 60], scrolls: true, rows: 'range(n, 104)', "
    "children: {row: {type: label, text: '{row}'}}}",
]


@pytest.mark.parametrize("widget", WIDGETS)
def test_a_widget_follows_whatever_it_reads(widget, make_game, renderer):
    inside = f"{{still: {{type: label, at: [0, -150], text: Still}}, moving: {widget}}}"
    panel = f"{{type: panel, at: [270, 300], size: [400, 400], style: box, children: {inside}}}"
    world = start(make_game(f"{GAME}widgets: {{panel: {panel}}}")).world
    kept, anew, seen = Scene(Surface(world)), Scene(Surface(world)), set()
    for tick in range(60):
        pictures = []
        anew.painted.clear()
        for scene in (kept, anew) if tick % 5 == 0 else ():
            renderer.draw([scene], Viewport(135, 240))
            scene.mark_drawn()
            pictures.append(renderer.pixels())
            seen.add(pictures[0].tobytes())
        assert not pictures or np.array_equal(*pictures), tick
        world.tick([Clock(tick // 20), Pinch(Point(270, 480), 1.005, Point(0, 0))])
    assert len(seen) > 1


@pytest.mark.parametrize("last", [12, 13, 14, 15])
def test_a_widget_that_has_just_gone_is_not_asked_for_its_text(last, make_game, renderer):
    label = f"visible: clock < {last}, text: '{{1 / ({last} - clock)}}'"
    world = start(make_game(f"{GAME}widgets: {{w: {{type: label, at: [270, 99], {label}}}}}")).world
    scene, shown = Scene(Surface(world)), []
    for _ in range(17):
        renderer.draw([scene], Viewport(135, 240))
        shown.append(renderer.pixels().std(axis=(0, 1)).max() > 0)
        world.tick()
    assert shown == [tick < last for tick in range(17)]
