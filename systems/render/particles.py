"""Particles. A burst is a few arrays, and its state is a closed formula of its age."""

import numpy as np

from components.cues import Burst, Effect
from systems.render import painter as flat
from systems.render.painter import Painter

_SHORTEST_LIFE = 0.01
_STRETCH = 0.0012  # How much longer a drop gets, for each unit a second.
_RING_WIDTH = 0.22


class Spray:
    """The particles of one burst."""

    def __init__(
        self, effect: Effect, cue: Burst, born: float, random: np.random.Generator
    ) -> None:
        def within(span: tuple[float, ...]) -> np.ndarray:
            return random.uniform(min(span), max(span), (effect.count, 1))

        self.effect, self.born = effect, born
        self.largest = max(effect.size) * max(1, effect.end_size) * cue.scale
        heading = np.radians(effect.direction + within((-0.5, 0.5)) * effect.spread)
        outward = np.hstack((np.sin(heading), -np.cos(heading)))
        scattered = random.uniform(-0.5, 0.5, outward.shape) * effect.area
        self._start = scattered + cue.at + outward * effect.offset * cue.scale
        self._velocity = outward * within(effect.speed) * cue.scale
        self._size = within(effect.size) * cue.scale
        self._life = np.maximum(within(effect.life), _SHORTEST_LIFE)
        self._spin = within((-9.0, 9.0))
        self._colors = random.choice([cue.color] if cue.color else effect.colors, effect.count)
        self.ends = born + float(self._life.max())

    def paint(self, painter: Painter, time: float) -> None:
        """Paints the particles that are alive."""
        effect, age = self.effect, max(0.0, time - self.born)
        drag = max(effect.drag, 1e-3)
        slowed = (1 - np.exp(-drag * age)) / drag
        gravity = np.array([0, effect.gravity])
        spent = np.minimum(age / self._life, 1)
        growth = 1 - (1 - spent) ** 2 if effect.end_size > 1 else spent**2
        size = self._size * (1 + (effect.end_size - 1) * growth)

        rows = np.zeros((effect.count, flat.FLAT_COLUMNS))
        rows[:, flat.CENTRE] = (
            self._start + self._velocity * slowed + gravity * (age - slowed) / drag
        )
        rows[:, flat.HALF_SIZE] = rows[:, flat.CORNERS] = size
        colors = self._colors.copy()
        colors[:, 3:] *= np.minimum(1, (1 - spent) * 3)
        rows[:, flat.FILL] = rows[:, flat.FILL_TO] = colors
        turn = self._spin * (age + 1)
        if effect.picture:
            stamp = painter.stamp(effect.picture, 2 * self.largest)
            left, top, right, bottom = stamp.box
            rows[:, flat.HALF_SIZE] *= (right - left, bottom - top)
            rows[:, flat.REGION], rows[:, flat.TURN] = stamp.region, turn[:, 0] / 2
        elif effect.shape == "drop":
            across, down = (self._velocity * np.exp(-drag * age) + gravity * slowed).T
            rows[:, flat.TURN] = np.arctan2(down, across)
            rows[:, flat.HALF_SIZE.start] *= 1 + np.minimum(1, np.hypot(across, down) * _STRETCH)
        elif effect.shape == "confetti":
            rows[:, flat.TURN], rows[:, flat.CORNERS] = turn[:, 0], 1
            rows[:, flat.HALF_SIZE.start + 1] *= 0.15 + 0.5 * np.abs(np.cos(1.7 * turn[:, 0]))
        else:
            rows[:, flat.BORDER], rows[:, flat.FILL], rows[:, flat.FILL_TO] = colors, 0, 0
            rows[:, flat.BORDER_WIDTH] = np.maximum(size * _RING_WIDTH * (1 - spent), 1)[:, 0]
        painter.flats(rows[spent[:, 0] < 1])
