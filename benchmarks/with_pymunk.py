"""Bare pymunk: `pile COUNT`, or `drops FILE` to play the drops that Popdrop's bot made."""

import json
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import Any

import pymunk

from benchmarks import common


def _space(walls: list[tuple[float, float]]) -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = (0, common.GRAVITY)
    for a, b in pairwise(walls):
        space.add(wall := pymunk.Segment(space.static_body, a, b, common.WALL / 2))
        wall.elasticity, wall.friction = common.BOUNCE**0.5, common.FRICTION**0.5
    return space


def _ball(space: pymunk.Space, at: tuple[float, float], radius: float) -> pymunk.Circle:
    ball = pymunk.Circle(body := pymunk.Body(), radius)
    ball.mass, body.position = ball.area**0.7, at
    ball.elasticity, ball.friction = common.BOUNCE**0.5, common.FRICTION**0.5
    space.add(body, ball)
    return ball


def _tick(space: pymunk.Space) -> None:
    for _ in range(common.STEPS):
        space.step(1 / 60 / common.STEPS)


def pile(count: str) -> None:
    """Steps a pile, and reads nothing back."""
    width, height, spots = common.pile(int(count))
    side, floor = (width + common.WALL) / 2, height + common.WALL / 2
    space = _space([(-side, 0), (-side, floor), (side, floor), (side, 0)])
    for at in spots:
        _ball(space, at, common.RADIUS)
    for _ in range(common.SETTLING_TICKS):
        _tick(space)
    common.serve(lambda: _tick(space))


def drops(file: str) -> None:
    """Plays a whole game for each step: drops, merges of alike pairs, and a score."""
    game = json.loads(Path(file).read_text("utf-8"))
    radii, due = game["radii"], defaultdict(list)
    for tick, *drop in game["drops"]:
        due[tick].append(drop)

    def play() -> int:
        space, score = _space([tuple(point) for point in game["walls"]]), 0
        tiers: dict[pymunk.Shape, int] = {}
        touching: list[Any] = []
        space.on_collision(1, 1, begin=lambda arbiter, *_: touching.append(arbiter.shapes))

        def add(tier: int, at: tuple[float, float]) -> None:
            ball = _ball(space, at, radii[tier])
            tiers[ball], ball.collision_type = tier, 1

        for tick in range(game["ticks"]):
            for tier, x, y in due.get(tick, ()):
                add(tier, (x, y))
            _tick(space)
            while touching:
                a, b = touching.pop()
                if a in tiers and tiers[a] == tiers.get(b):
                    tier, _ = tiers.pop(a), tiers.pop(b)
                    middle = (a.body.position + b.body.position) / 2
                    space.remove(a, a.body, b, b.body)
                    score += 2 << tier
                    if tier + 1 < len(radii):
                        add(tier + 1, middle)
        return score

    common.serve(play)


if __name__ == "__main__":
    (pile if sys.argv[1] == "pile" else drops)(sys.argv[2])
