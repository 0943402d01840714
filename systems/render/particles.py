"""Particles. An effect's are the rows of one array, and each is a closed formula of its age."""

import numpy as np

from components.cues import Burst, Effect
from engine.transform import Floats
from systems.render import painter as flat
from systems.render.painter import Painter

_MOST_PARTICLES = 2000  # Of one effect. The oldest give way.
_SHORTEST_LIFE = 0.01
_STRETCH = 0.0012  # How much longer a drop gets, for each unit a second.
_RING_WIDTH = 0.22
_START, _VELOCITY, _COLOR = slice(0, 2), slice(2, 4), slice(4, 8)
_BORN, _LIFE, _SIZE, _SPIN = range(8, 12)


class Spray:
    """The living particles of one effect."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect
        self.ends = -np.inf
        self._largest = 0.0
        self._particles: Floats = np.zeros((0, 12))

    def add(self, cue: Burst, born: float, random: np.random.Generator) -> None:
        """Adds a burst, and forgets the particles that are over."""
        effect, new = self.effect, np.empty((self.effect.count, 12))
        spans = (
            (-0.5, 0.5),
            effect.speed,
            effect.life,
            effect.size,
            (-9, 9),
            (-0.5, 0.5),
            (-0.5, 0.5),
        )
        dice = random.uniform([min(s) for s in spans], [max(s) for s in spans], (effect.count, 7))
        heading = np.radians(effect.direction + dice[:, :1] * effect.spread)
        outward = np.hstack((np.sin(heading), -np.cos(heading))) * cue.scale
        colors = np.array([cue.color] if cue.color else effect.colors)
        new[:, _START] = dice[:, 5:] * effect.area + cue.at + outward * effect.offset
        new[:, _VELOCITY] = outward * dice[:, 1:2]
        new[:, _COLOR] = colors[random.integers(len(colors), size=effect.count)]
        new[:, _BORN], new[:, _LIFE] = born, np.maximum(dice[:, 2], _SHORTEST_LIFE)
        new[:, _SIZE], new[:, _SPIN] = dice[:, 3] * cue.scale, dice[:, 4]
        old = self._particles[self._particles[:, _BORN] + self._particles[:, _LIFE] > born]
        self._particles = np.concatenate((old, new))[-_MOST_PARTICLES:]
        self._largest = max(self._largest, max(effect.size) * max(1, effect.end_size) * cue.scale)
        self.ends = max(self.ends, born + max(effect.life))

    def paint(self, painter: Painter, time: float) -> None:
        """Paints the particles that are alive."""
        effect, drag = self.effect, max(self.effect.drag, 1e-3)
        alive = self._particles[self._particles[:, _BORN] + self._particles[:, _LIFE] > time]
        age = np.maximum(time - alive[:, _BORN], 0)
        spent, braked = age / alive[:, _LIFE], np.exp(-drag * age)
        slowed, left = (1 - braked) / drag, 1 - spent
        growth = 1 - left * left if effect.end_size > 1 else spent * spent
        size = alive[:, _SIZE] * (1 + (effect.end_size - 1) * growth)
        rows = np.zeros((len(alive), flat.FLAT_COLUMNS))
        rows[:, flat.CENTRE] = alive[:, _START] + alive[:, _VELOCITY] * slowed[:, None]
        if effect.gravity:
            rows[:, 1] += (age - slowed) * (effect.gravity / drag)
        rows[:, flat.HALF_SIZE] = rows[:, flat.CORNERS] = size[:, None]
        colors, turn = alive[:, _COLOR], alive[:, _SPIN] * (age + 1)
        colors[:, 3] *= np.minimum(1, left * 3)
        rows[:, flat.FILL] = rows[:, flat.FILL_TO] = colors
        if effect.picture:
            stamp = painter.stamp(effect.picture, 2 * self._largest)
            left, top, right, bottom = stamp.box
            rows[:, flat.HALF_SIZE] *= (right - left, bottom - top)
            rows[:, flat.REGION], rows[:, flat.TURN] = stamp.region, turn / 2
        elif effect.shape == "drop":
            across, down = alive[:, _VELOCITY].T * braked
            down += slowed * effect.gravity
            rows[:, flat.TURN] = np.arctan2(down, across)
            rows[:, flat.HALF_SIZE.start] *= 1 + np.minimum(1, np.hypot(across, down) * _STRETCH)
        elif effect.shape == "confetti":
            rows[:, flat.TURN], rows[:, flat.CORNERS] = turn, 1
            rows[:, flat.HALF_SIZE.start + 1] *= 0.15 + 0.5 * np.abs(np.cos(1.7 * turn))
        else:
            rows[:, flat.BORDER], rows[:, flat.FILL], rows[:, flat.FILL_TO] = colors, 0, 0
            rows[:, flat.BORDER_WIDTH] = np.maximum(size * _RING_WIDTH * left, 1)
        painter.flats(rows)
