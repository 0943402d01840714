"""Double Up against a model of the slide of 2048."""

import json
from collections import Counter
from random import Random

from engine.definition.yaml_reader import parse_tree
from engine.inputs import Pointer
from engine.storage.folders import bundled
from engine.units import Point
from popdrop.app.session import Session
from systems.grid.board import spot_of
from tests.kit import run, shipped

GAME = "double-up"
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
LEGEND = {"A": 2, "B": 4, "C": 8, "D": 1024}


def slid(tiles, way):
    """The tiles by cell after a move, and what it scores."""
    after, score = {}, 0
    for lane in range(4):
        cells = [(n, lane) if way[0] else (lane, n) for n in range(4)][:: -sum(way)]
        numbers = [tiles[cell] for cell in cells if cell in tiles]
        for cell in cells:
            if numbers[1:] and numbers[0] == numbers[1]:
                score += 2 * numbers[0]
                numbers[:2] = [2 * numbers[0]]
            if numbers:
                after[cell] = numbers.pop(0)
    return after, score


def random_board(random):
    rows = (" ".join(random.choices(".AABBCD", k=4)) for _ in range(4))
    legend = {letter: f"tile_{number}" for letter, number in LEGEND.items()}
    text = json.dumps({"map": "\n".join(rows), "legend": legend})
    session = Session(shipped(GAME), seed=random.randrange(1000))
    source = bundled("games") / GAME / "game.yaml"
    session.start(shipped(GAME).inline_level(parse_tree(text, source)))
    return session


def tiles_of(world):
    return {spot_of(t): int(t.prefab.name.removeprefix("tile_")) for t in world.tagged("piece")}


def swipe(session, way):
    start = Point(270, 500)
    session.tick([Pointer("press", start)])
    session.tick([Pointer(action, start.moved(way, 100)) for action in ("move", "release")])
    run(session, 0.5)


def test_every_move_is_that_of_the_model():
    random, dealt, idle = Random(2048), Counter(), 0
    for _ in range(4):
        world = (session := random_board(random)).world
        for way in random.choices(WAYS, k=35):
            before, score = tiles_of(world), world.variables.values["score"]
            expected, gain = slid(before, way)
            swipe(session, way)
            after = tiles_of(world)
            new = [after[cell] for cell in after.keys() - expected.keys()]
            assert after.items() >= expected.items()
            assert len(new) == (expected != before)
            assert world.variables.values["score"] == score + gain
            assert world.playing == any(slid(after, other)[0] != after for other in WAYS)
            dealt.update(new)
            idle += world.playing and not new
    assert idle
    assert dealt.keys() == {2, 4}
    assert 0.03 < dealt[4] / dealt.total() < 0.2
