"""Art that turns in depth, glass that holds it in, and glass boxes: real frames again."""

import numpy as np
import pytest

from engine.gl.programs import program_from
from engine.platform.desktop.graphics import headless_context
from engine.units import Point
from engine.viewport import Viewport
from popdrop.tools.bots import RandomBot
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import start

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-150 -150 300 300">{}</svg>'
FILES = {
    "black.glsl": "vec3 backdrop(vec2 at, float time) { return vec3(0.0); }",
    "fin.svg": SVG.format('<rect x="80" y="-30" width="65" height="60" fill="#0f0"/>'),
    "tipped.svg": SVG.format('<rect x="130" y="-30" width="15" height="60" fill="#0f0"/>'),
    "skin.svg": SVG.format('<circle r="100" fill="#0f0"/>'),
    "dot.svg": SVG.format('<circle r="20" fill="#00f"/>'),
}
COMMON = """
backdrop: {shader: black.glsl}
materials:
  flat: {shade: '#0000', gloss: 0}
  round: {extends: flat, tumble: 40}
  glowing: {extends: flat, glow: blue}
  glossy: {tumble: 40, gloss: 1}
"""
UNSEEN = "tint: '#0000', edge: '#0000', pane: '#0000', bend: 0"
JAR = "at: [270, 300], container: {width: 300, height: 400, corner: 120, wall: 20}"
YS, XS = np.mgrid[:960, :540] + 0.5
POSES = [(270, 480, angle) for angle in range(0, 180, 45)] + [(110, 300, 0), (400, 700, 0)]


@pytest.fixture
def shoot(renderer):
    def shoot(subject):
        scene = subject if isinstance(subject, Scene) else Scene(Surface(subject))
        renderer.draw([scene], Viewport(540, 960))
        return renderer.pixels().astype(int)

    return shoot


@pytest.fixture
def world_of(make_game):
    return lambda text: start(make_game(COMMON + text, FILES)).world


def ball(sphere, at=(270, 480), radius=100, angle=0, name="a"):
    return f"{name}: {{at: {list(at)}, radius: {radius}, angle: {angle}, sphere: {{{sphere}}}}}"


def only(image, channel):
    """Where one of red, green and blue outshines the others."""
    return image[..., channel] > np.delete(image, channel, axis=2).max(axis=2) + 60


def middle(mask):
    return np.array((XS[mask].mean(), YS[mask].mean()))


def poses(world, shoot):
    transform = world.named("a").transform
    for x, y, transform.angle in POSES:
        transform.at = Point(x, y)
        yield shoot(world), np.hypot(XS - x, YS - y), np.array((x, y))


def beyond_jar():
    """How far each pixel is outside the room of `JAR`."""
    across, down = np.maximum(np.abs(XS - 270) - 30, 0), np.maximum(YS - 580, 0)
    return np.where(YS > 300, np.hypot(across, down) - 120, -1)


@pytest.mark.parametrize("variant", ["", "PLAIN", "TUCKED", "WRAPPED", "MIXED"])
def test_every_sphere_program_is_valid_in_a_browser(variant):
    program = program_from(headless_context(), f"sphere {variant}".strip(), for_web=True)
    assert program.size_of("span") == 2
    program.release()


def test_a_wrapped_face_turns_part_of_the_way_and_is_foreshortened(world_of, shoot):
    world = world_of(f"entities: {{{ball('color: red, material: round, face: dot.svg')}}}")
    faces = sorted(
        (np.hypot(*middle(only(image, 2)) - at), only(image, 2).sum())
        for image, _, at in poses(world, shoot)
    )
    (nearest, largest), (furthest, smallest) = faces[0], faces[-1]
    assert nearest + 15 < furthest < 100 * np.sin(np.radians(40))
    assert 0.7 * largest < smallest < 0.93 * largest


def test_the_far_side_has_no_gap_or_seam(world_of, shoot):
    world = world_of(f"entities: {{{ball('color: red, material: round, art: skin.svg')}}}")
    for image, distance, _ in poses(world, shoot):
        assert (np.abs(image[distance < 97] - (0, 255, 0)) < 12).all()
        assert image[distance > 102].max() == 0


def test_what_sticks_out_stays_on_the_ball_as_it_turns(world_of, shoot):
    world = world_of(f"entities: {{{ball('color: red, material: round, art: fin.svg')}}}")
    tips = []
    for image, distance, _ in poses(world, shoot):
        fin = only(image, 1)
        tips.append(distance[fin].max())
        assert all(fin[np.abs(distance - ring) < 1].any() for ring in range(101, int(tips[-1])))
    assert 108 < min(tips) < max(tips) - 8 < 141


def test_the_highlight_stays_put(world_of, shoot):
    world = world_of(f"entities: {{{ball('color: red, material: glossy, art: skin.svg')}}}")
    spots = [middle(image.min(axis=2) > 190) - at for image, _, at in poses(world, shoot)]
    assert np.ptp(spots, axis=0).max() < 1
    assert (spots[0] < -30).all()


def test_a_preview_faces_front(world_of, shoot):
    world = world_of(
        "prefabs: {p: {radius: 50, sphere: {color: red, material: round, face: dot.svg}}}\n"
        "widgets: {w: {type: preview, at: [110, 300], size: [160, 160], prefab: p}}"
    )
    assert middle(only(shoot(world), 2)) == pytest.approx((110, 300), abs=0.6)


def test_flat_and_wrapped_spheres_look_the_same_together_as_apart(world_of, shoot):
    flat = ball("color: red, material: flat, art: fin.svg, face: dot.svg", (200, 200), name="f")
    wrapped = ball("color: red, material: round, art: fin.svg, face: dot.svg", (200, 700))
    first, second, both = (
        shoot(world_of(f"entities: {{{entities}}}"))
        for entities in (flat, wrapped, f"{flat}, {wrapped}")
    )
    assert np.abs(first + second - both).max() <= 2


@pytest.mark.parametrize("material", ["flat", "round"])
@pytest.mark.parametrize(
    ("at", "angle"),
    [((360, 450), 0), ((180, 450), 170), ((270, 640), 90), ((342, 622), 45), ((360, 300), 25)],
)
def test_a_fin_ends_at_the_glass(at, angle, material, world_of, shoot):
    fish = ball(f"color: red, material: {material}, art: fin.svg", at, 60, angle)
    free, held = (
        shoot(world_of(f"entities: {{j: {{{JAR}{glass}}}, {fish}}}"))
        for glass in ("", f", glass: {{{UNSEEN}}}")
    )
    outside = beyond_jar() > 1
    assert only(free, 1)[outside].sum() > 60
    assert not only(held, 1)[outside].any()
    body = np.hypot(XS - at[0], YS - at[1]) < 45
    assert np.abs(free - held)[body].max() <= 2


def test_a_fin_is_squashed_and_not_chopped(world_of, shoot):
    fish = ball("color: red, material: flat, art: tipped.svg", (345, 450), 60)
    tip = only(shoot(world_of(f"entities: {{j: {{{JAR}, glass: {{{UNSEEN}}}}}, {fish}}}")), 1)
    assert tip.sum() > 40  # Left alone, all of it would be beyond x = 423.
    assert 405 < XS[tip].min() < XS[tip].max() < 420


@pytest.mark.parametrize(
    ("at", "angle"), [((390, 240), 0), ((490, 500), 0), ((270, 790), 90), ((270, 500), 0)]
)
def test_a_piece_above_outside_or_clear_of_the_glass_is_left_alone(at, angle, world_of, shoot):
    fish = ball("color: red, material: flat, art: fin.svg", at, 32, angle)
    free, held = (
        shoot(world_of(f"entities: {{j: {{{JAR}{glass}}}, {fish}}}"))
        for glass in ("", f", glass: {{{UNSEEN}}}")
    )
    near = np.hypot(XS - at[0], YS - at[1]) < 48
    assert only(free, 1).sum() > 200
    assert np.abs(free - held)[near].max() <= 2


def test_walls_show_no_image_of_a_piece(world_of, shoot):
    jar = f"j: {{{JAR}, glass: {{bend: 30}}}}"
    fish = ball("color: red, material: flat, art: fin.svg", (360, 450), 60)
    empty, full = (shoot(world_of(f"entities: {{{each}}}")) for each in (jar, f"{jar}, {fish}"))
    assert empty[450, 430].min() > 50
    assert np.abs(empty - full)[beyond_jar() > 1].max() == 0


def test_each_of_two_jars_holds_its_own(world_of, shoot):
    jar = f"container: {{width: 160, height: 300}}, glass: {{{UNSEEN}}}"
    fish = [ball("material: flat, art: fin.svg", (x, 500), 50, name=f"f{x}") for x in (150, 410)]
    jars = f"j: {{at: [130, 300], {jar}}}, k: {{at: [390, 300], {jar}}}"
    columns = only(shoot(world_of(f"entities: {{{jars}, {', '.join(fish)}}}")), 1).any(axis=0)
    assert columns[[203, 463]].all()
    assert not columns[211:440].any()
    assert not columns[471:].any()


def test_a_glow_inside_glass_keeps_pulsing_when_only_changes_are_drawn(world_of):
    fish = ball("material: glowing, art: fin.svg", radius=40)
    world = world_of(f"entities: {{j: {{{JAR}, glass: }}, {fish}}}")
    renderer, scene, halos = (
        Renderer(headless_context(), incremental=True),
        Scene(Surface(world)),
        [],
    )
    for _ in range(2):
        renderer.draw([scene], Viewport(540, 960))
        halos.append(int(renderer.pixels()[480, 226, 2]))
        for _ in range(30):
            world.tick()
    renderer.release()
    assert halos[1] > halos[0] + 10


def test_a_box_has_a_floor_in_perspective_that_takes_shadows(world_of, shoot):
    glass = f"{UNSEEN}, depth: 60, floor: lime, shadow: '#000000c0'"
    box = f"j: {{at: [270, 300], container: {{width: 300, height: 400}}, glass: {{{glass}}}}}"
    world = world_of(f"entities: {{{box}, {ball('color: red', (270, 400), 40)}}}")
    high = shoot(world)
    far, near = only(high, 1)[[645, 700]].sum(axis=1)
    assert 220 < far < near - 50 < 270
    assert not only(high, 1)[:638].any()
    world.named("a").transform.at = Point(270, 660)
    low = shoot(world)
    assert low[702, 270, 1] < 0.6 * high[702, 270, 1]
    assert (low[702, 170] == high[702, 170]).all()


def test_a_box_of_tumbling_pieces_is_the_same_when_only_changes_are_drawn():
    gl, viewport, bot = headless_context(), Viewport(270, 480), RandomBot(1)
    session, incremental, whole = (
        start("kawaii-fruits"),
        Renderer(gl, incremental=True),
        Renderer(gl),
    )
    scene, fresh = Scene(Surface(session.world)), Scene(Surface(session.world))
    for tick in range(1, 361):
        events = session.tick(bot.inputs(session.world))
        for each in (scene, fresh):
            each.calm = True
            each.hear(events)
        if tick % 4 == 0:
            incremental.draw([scene], viewport)
            assert incremental.draw_calls <= 16
        if tick % 60 == 0:
            whole.draw([fresh], viewport)
            apart = np.abs(np.subtract(incremental.pixels(), whole.pixels(), dtype=int))[140:435]
            assert apart.mean() < 0.1, tick
            assert apart.max() < 90, tick
    incremental.release()
    whole.release()
