"""Spares a painter whose picture seldom changes from making it anew for each frame."""

from collections.abc import Callable
from functools import wraps

import numpy as np

from engine.prefab import Component
from systems.render.painter import Painter, ProgramName
from systems.render.scene import Scene

Paint = Callable[[Painter, Scene], None]


def kept(kind: type[Component], program: ProgramName = "flat") -> Callable[[Paint], Paint]:
    """Repeats what was painted, until an entity of a kind moves or any component comes or goes."""

    def decorate(paint: Paint) -> Paint:
        @wraps(paint)
        def repeat(painter: Painter, scene: Scene) -> None:
            if not (world := scene.world).having(kind):
                return
            places = [scene.place_of(entity) for entity in world.having(kind)]
            state = painter.setting, painter.offset, painter.scale, world.edition, places
            last, blocks = scene.painted.get(paint, (None, []))
            if last == state:
                for rows in blocks:
                    painter.add(program, rows)
                return
            with painter.recording() as blocks:
                paint(painter, scene)
            scene.painted[paint] = state, [np.concatenate(blocks)] if blocks else []

        return repeat

    return decorate
