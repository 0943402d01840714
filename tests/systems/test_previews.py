"""What a move would bring about, as real frames show it."""

import math

import numpy as np
import pytest

from components.supply import Supply
from engine.inputs import Pointer, tap
from engine.snapshot import take_snapshot
from engine.units import Point
from engine.viewport import Viewport
from systems.grid.board import board_of, put
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import names, run, start

BLACK = {"black.glsl": "vec3 backdrop(vec2 at, float time) { return vec3(0.0); }"}
LOOK = """
backdrop: {shader: black.glsl}
materials: {flat: {shade: '#0000', gloss: 0}}
"""
GARDEN = """
systems: {supply: , drag: , grid: , groups: {through: grid, least: 3}, merge: %s}
chains:
  plant:
    each: {radius: 16, piece: {}, sphere: {material: flat}}
    tiers:
      small: {sphere: {color: '#888'}}
      medium: {sphere: {color: '#f0f'}}
      large: {sphere: {color: '#0ff'}}
prefabs: {joker: {radius: 16, piece: {wild: true}}}
entities:
  bed:
    at: [270, 240]
    grid: {shape: hex, spacing: 100, columns: 5, rows: 5}
    drag: {moves: false, target_color: '#00f', group_color: '#0f0', bubble: '#ff0'}
  stump: {at: [270, 860], hand: {}, supply: {pool: [small]}}
"""
TANK = """
systems: {supply: , cannon: , rail: , physics: , groups: {least: 4, gap: 5}}
prefabs:
  ball: {radius: 30, piece: {}, body: {motion: fixed}, sphere: {color: black, material: flat}}
  a: {extends: ball}
  b: {extends: ball}
entities:
  tank: {at: [270, 300], container: {width: 500, height: 600}}
  gun: {at: [270, 100], supply: {pool: [a]}, guide: {color: '#0000', joins: '%s'}, %s}
"""
CANNON, RAIL = "cannon: {facing: down, speed: 600}", "rail: {over: tank}"
RED, GREEN, BLUE = range(3)
MAGENTA, CYAN, YELLOW = (255, 0, 255), (0, 255, 255), (255, 255, 0)
PAIR, PLOT = [(0, 2), (1, 2)], (2, 2)


@pytest.fixture
def shoot(renderer):
    def shoot(surface, *pointers):
        for action, at in pointers:
            surface.pending.append(Pointer(action, Point(*at)))
            surface.world.tick(surface.take_inputs())
        renderer.draw([Scene(surface)], Viewport(540, 960))
        return renderer.pixels().astype(int)

    return shoot


@pytest.fixture
def garden(make_game):
    def garden(merge="", **plants):
        world = start(make_game(LOOK + GARDEN % merge, BLACK)).world
        for name, spots in plants.items():
            for spot in spots:
                put(world, spot, name, None, 0)
        return Surface(world), board_of(world).cells.centre

    return garden


@pytest.fixture
def tank(make_game):
    def tank(row, aimer=CANNON, joins="#0f0"):
        """A row of balls that nearly touch, from under the gun to the right."""
        world = start(make_game(LOOK + TANK % (joins, aimer), BLACK)).world
        for place, name in enumerate(row):
            world.spawn(name, Point(270 + 63 * place, 600))
        run(world, 0.1)
        return Surface(world)

    return tank


def pixel(frame, at, angle=0, distance=0):
    turn = math.radians(angle)
    return frame[round(at[1] + distance * math.sin(turn)), round(at[0] + distance * math.cos(turn))]


def lit(frame, surface, channel):
    """The cells in a pure colour, beneath where their pieces are."""
    board = board_of(surface.world)
    colors = {spot: pixel(frame, board.cells.centre(spot), 90, 30) for spot in board.spots}
    return sorted(s for s, color in colors.items() if color[channel] == color.sum() > 150)


def area(frame, color):
    return int((np.abs(frame - color).max(axis=2) < 8).sum())


def rings(frame, count):
    return [int(pixel(frame, (270 + 63 * place, 600), 90, 29)[GREEN]) for place in range(count)]


def test_the_light_under_the_mouse_is_a_hexagon_that_stands_on_a_corner(garden, shoot):
    surface, centre = garden()
    frame = shoot(surface, ("hover", centre(PLOT)))
    assert lit(frame, surface, BLUE) == [PLOT]
    assert [pixel(frame, centre(PLOT), angle, 50)[BLUE] > 200 for angle in range(0, 360, 30)] == [False, True] * 6  # fmt: skip
    covered = frame[:800, :, BLUE].clip(0, 100).sum() / 100
    assert covered == pytest.approx(94**2 * math.sqrt(3) / 2, rel=0.03)


def test_coloured_tiles_on_hexes_leave_no_gaps(make_game, shoot):
    bed = "{at: [270, 240], grid: {shape: hex, spacing: 100, columns: 5, rows: 5}, tiles: %s}"
    text = "systems: {grid: }\nentities: {bed: " + bed % "{colors: blue, corner: 0}" + "}"
    frame = shoot(Surface(start(make_game(LOOK + text, BLACK)).world))
    assert frame[350:570, 120:420, BLUE].min() > 150


@pytest.mark.parametrize("way", [["hover"], ["press"], ["lift", "drag"]], ids="-".join)
def test_a_plot_shows_the_group_and_what_it_would_become(garden, shoot, way):
    surface, centre = garden(small=[*PAIR, (4, 4)])
    steps = [("press", (270, 860)) if step == "lift" else (step, centre(PLOT)) for step in way]
    frame = shoot(surface, *steps)
    assert lit(frame, surface, GREEN) == [*PAIR, PLOT]
    assert area(frame, MAGENTA) > 3000 < area(frame, YELLOW)
    assert area(frame[round(centre(PLOT).y) - 45 :], YELLOW) == 0  # It hides none of the group.


@pytest.mark.parametrize(("merge", "shown"), [("", "large"), ("{cascades: false}", "medium")])
def test_the_preview_follows_a_cascade_as_play_does(garden, shoot, merge, shown):
    further = [(3, 2), (4, 2)]
    surface, centre = garden(merge, small=PAIR, medium=further)
    frame = shoot(surface, ("hover", centre(PLOT)))
    assert lit(frame, surface, GREEN) == [*PAIR, PLOT, *further * (shown == "large")]
    assert (area(frame, CYAN) > 3000) == (shown == "large")
    surface.world.tick(tap(centre(PLOT)))
    run(surface.world, 1)
    assert board_of(surface.world).pieces[PLOT].prefab.name == shown


def test_a_wild_piece_takes_the_chain_of_its_group_and_serves_once(garden, shoot):
    surface, centre = garden(small=PAIR)
    surface.world.named("stump").get(Supply).current = "joker"
    assert area(shoot(surface, ("hover", centre(PLOT))), MAGENTA) > 3000
    surface, centre = garden(small=[(1, 2)], joker=[(3, 2)], medium=[(4, 2)])
    frame = shoot(surface, ("hover", centre(PLOT)))
    assert (lit(frame, surface, GREEN), area(frame, CYAN)) == ([(1, 2), PLOT, (3, 2)], 0)


def test_nothing_is_lit_over_a_plant_or_off_the_bed_or_after_a_tap_or_the_end(garden, shoot):
    surface, centre = garden(small=[(0, 0)])
    plain, before = shoot(surface), take_snapshot(surface.world).entities
    for at in (centre((0, 0)), (270, 40)):
        assert (shoot(surface, ("hover", centre(PLOT)), ("hover", at)) == plain).all()
    assert take_snapshot(surface.world).entities == before
    frame = shoot(surface, *((action, centre(PLOT)) for action in ("hover", "press", "release")))
    assert (lit(frame, surface, BLUE), names(surface.world)) == ([], ["small"] * 2)
    surface.world.end("lost")
    assert lit(shoot(surface, ("hover", centre((4, 4)))), surface, BLUE) == []


@pytest.mark.parametrize("aimer", [CANNON, RAIL], ids=["cannon", "rail"])
def test_a_guide_lights_the_group_that_it_leads_to_and_more_if_that_is_enough(tank, shoot, aimer):
    few, enough = (shoot(tank(row, aimer), ("hover", (270, 400))) for row in ("aaba", "aaab"))
    assert [ring > 100 for ring in rings(few, 4)] == [True, True, False, False]
    assert [ring > 100 for ring in rings(enough, 4)] == [True, True, True, False]
    assert enough[..., GREEN].sum() / 3 > 2 * few[..., GREEN].sum() / 2


def test_a_guide_lights_nothing_unless_it_leads_to_an_alike_piece_and_is_asked_to(tank, shoot):
    at_the_row, away = ("hover", (270, 400)), ("hover", (150, 400))
    assert not shoot(tank("baaa"), at_the_row).any()
    assert not shoot(tank("aaa", joins="#0000"), at_the_row).any()
    assert shoot(surface := tank("aaa"), at_the_row).any()
    assert not shoot(surface, away).any()


def test_a_guide_on_a_grid_lights_the_group_of_its_cell(make_game, shoot):
    text = """
systems: {grid: , supply: , cannon: , shots: , groups: {through: grid, least: 3}}
prefabs: {a: {radius: 30, piece: {}}, b: {extends: a}}
legend: {a: a, b: b}
map: a b a a b
entities:
  board: {at: [270, 100], grid: {shape: hex, spacing: 60}}
  gun: {at: [300, 800], cannon: {}, supply: {pool: [a]}, guide: {color: '#0000', joins: '#0f0'}}
"""
    surface = Surface(start(make_game(LOOK + text, BLACK)).world)
    frame, centre = shoot(surface, ("hover", (300, 400))), board_of(surface.world).cells.centre
    assert [pixel(frame, centre((c, 0)))[GREEN] > 30 for c in range(5)] == [0, 0, 1, 1, 0]
