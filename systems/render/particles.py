"""Particles. An effect's are kept in arrays, and each is a closed formula of its age."""

import numpy as np

from components.cues import Burst, Effect
from engine.transform import Floats
from systems.render import painter as flat
from systems.render.painter import Painter

_MOST_PARTICLES = 2000  # Of one effect. The oldest give way.
_SHORTEST_LIFE = 0.01
_STRETCH = 0.0012  # How much longer a drop gets, for each unit a second.
_RING_WIDTH = 0.22
_UNIT = (-0.5, 0.5)
_FACTS, _BORN, _LIFE = 9, 4, 5


class Spray:
    """The living particles of one effect."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect
        self.ends = -np.inf
        self._largest = 0.0
        is_ring = effect.shape == "ring" and not effect.picture
        self._colored = [flat.BORDER] if is_ring else [flat.FILL, flat.FILL_TO]
        spans = _UNIT, _UNIT, _UNIT, effect.speed, effect.life, effect.size, (-9, 9)
        self._least = np.array([[min(span)] for span in spans])
        self._range = np.array([[max(span) - min(span)] for span in spans])
        self._facts: Floats = np.zeros((_FACTS, 0))
        """A row for each fact, and a column for each particle."""
        self._instances: Floats = np.zeros((0, flat.FLAT_COLUMNS), np.float32)

    def add(self, cue: Burst, born: float, random: np.random.Generator) -> None:
        """Adds a burst, and forgets the particles that are over."""
        effect, count = self.effect, self.effect.count
        turn, x, y, speed, life, size, spin = self._least + self._range * random.random((7, count))
        heading = np.radians(effect.direction + turn * effect.spread)
        across, down = np.sin(heading) * cue.scale, np.cos(heading) * -cue.scale
        colors = np.array([cue.color] if cue.color else effect.colors)
        colors = colors.take((random.random(count) * len(colors)).astype(int), axis=0)
        facts = (
            x * effect.area[0] + across * effect.offset + cue.at.x,
            y * effect.area[1] + down * effect.offset + cue.at.y,
            across * speed,
            down * speed,
            np.full(count, born),
            np.maximum(life, _SHORTEST_LIFE),
            size * cue.scale,
            spin,
            colors[:, 3],
        )
        instances = np.zeros((count, flat.FLAT_COLUMNS), np.float32)
        for columns in self._colored:
            instances[:, columns] = colors
        alive = self._facts[_BORN] + self._facts[_LIFE] > born
        self._facts = np.concatenate((self._facts[:, alive], facts), axis=1)[:, -_MOST_PARTICLES:]
        self._instances = np.concatenate((self._instances[alive], instances))[-_MOST_PARTICLES:]
        self._largest = max(self._largest, max(effect.size) * max(1, effect.end_size) * cue.scale)
        self.ends = max(self.ends, born + max(effect.life))

    def paint(self, painter: Painter, time: float) -> None:
        """Paints the particles that are alive."""
        effect, drag = self.effect, max(self.effect.drag, 1e-3)
        x, y, across, down, born, life, size, spin, alpha = self._facts
        age = np.maximum(time - born, 0)
        spent, braked = age / life, np.exp(age * -drag)
        slowed, left = (1 - braked) / drag, 1 - spent
        growth = 1 - left * left if effect.end_size > 1 else spent * spent
        size = size * (1 + (effect.end_size - 1) * growth)
        rows = self._instances.copy()
        rows[:, 0], y = x + across * slowed, y + down * slowed
        rows[:, 1] = y + (age - slowed) * (effect.gravity / drag) if effect.gravity else y
        rows[:, flat.HALF_SIZE] = rows[:, flat.CORNERS] = size[:, None]
        alpha = alpha * np.minimum(1, left * 3)
        for columns in self._colored:
            rows[:, columns.stop - 1] = alpha
        if effect.picture:
            stamp = painter.stamp(effect.picture, 2 * self._largest)
            x0, y0, x1, y1 = stamp.box
            rows[:, 2], rows[:, 3] = size * (x1 - x0), size * (y1 - y0)
            rows[:, flat.REGION], rows[:, flat.TURN] = stamp.region, spin * (age + 1) / 2
        elif effect.shape == "drop":
            across, down = across * braked, down * braked + slowed * effect.gravity
            rows[:, flat.TURN] = np.arctan2(down, across)
            rows[:, 2] = size * (1 + np.minimum(1, np.hypot(across, down) * _STRETCH))
        elif effect.shape == "confetti":
            rows[:, flat.TURN] = turn = spin * (age + 1)
            rows[:, 3], rows[:, flat.CORNERS] = size * (0.15 + 0.5 * np.abs(np.cos(1.7 * turn))), 1
        else:
            rows[:, flat.BORDER_WIDTH] = np.maximum(size * left * _RING_WIDTH, 1)
        painter.flats(rows.compress(left > 0, axis=0))
