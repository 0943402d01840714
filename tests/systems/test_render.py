"""Real frames through EGL, with assertions on their pixels."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from components.widgets import Dialog, Dialogs, Widget
from engine.faults import FaultError
from engine.gl.atlas import Atlas
from engine.gl.programs import program_from
from engine.inputs import Pointer
from engine.platform.desktop.graphics import headless_context
from engine.storage.folders import game_folders
from engine.units import Point
from engine.viewport import Viewport
from popdrop.app.application import Application
from popdrop.app.session import Session
from popdrop.tools.bots import RandomBot
from systems.render.frames import Frames, Ground
from systems.render.layers import paint_scene
from systems.render.painter import Painter
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.boards import board_game
from tests.kit import few_of, run, start

BLACK = {"black.glsl": "vec3 backdrop(vec2 at, float time) { return vec3(0.0); }"}
ON_BLACK = "backdrop: {shader: black.glsl}\n"
FLAT = "materials: {flat: {shade: '#0000', gloss: 0}, inked: {extends: flat, outline: blue, outline_width: 6}}\n"
FLAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-150 -150 300 300">
    <rect x="80" y="-20" width="60" height="40" fill="#0f0"/></svg>"""


@pytest.fixture
def shoot(renderer):
    def shoot(subject, size=(540, 960)):
        scene = subject if isinstance(subject, Scene) else Scene(Surface(subject))
        renderer.draw([scene], Viewport(*size))
        return renderer.pixels().astype(int)

    return shoot


@pytest.fixture
def on_black(make_game):
    return lambda text: start(make_game(ON_BLACK + text, BLACK | {"flag.svg": FLAG})).world


def play(scene, seconds):
    for _ in range(round(seconds * 60)):
        scene.hear(scene.world.tick())


@pytest.mark.parametrize("scale", [2 / 3, 1, 2])
def test_a_sphere_is_round_with_an_edge_one_pixel_soft_at_any_size(on_black, shoot, scale):
    world = on_black(FLAT + "entities: {a: {at: [270, 480], radius: 90, sphere: {material: flat}}}")
    red = shoot(world, (round(540 * scale), round(960 * scale)))[..., 0]
    radius = 90 * scale
    assert red.sum() / 255 == pytest.approx(np.pi * (radius - 0.5) ** 2, rel=0.005)
    assert 0.7 < ((red > 5) & (red < 250)).sum() / (2 * np.pi * radius) < 1.3


def test_light_comes_from_the_top_left(on_black, shoot):
    image = shoot(on_black("entities: {a: {at: [270, 480], radius: 99, sphere: {color: grey}}}"))
    assert image[425, 225].sum() > image[480, 270].sum() > image[540, 330].sum() > 0


def test_art_turns_with_the_body_and_the_outline_goes_round_it(on_black, shoot):
    sphere = "{color: red, material: inked, art: flag.svg}"
    world = on_black(FLAT + f"entities: {{a: {{at: [270, 480], radius: 100, sphere: {sphere}}}}}")
    image = shoot(world)
    assert image[480, [270, 390, 413, 420, 167]].tolist() == [
        [255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0], [0, 0, 255],
    ]  # fmt: skip
    world.named("a").transform.angle = 90
    image = shoot(world)
    assert (image[600, 270].tolist(), image[480, 390].tolist()) == ([0, 255, 0], [0, 0, 0])


def test_frames_interpolate_between_ticks(on_black, shoot):
    world = on_black("entities: {a: {at: [100, 480], radius: 20, sphere: }}")
    world.named("a").transform.x = 300
    scene = Scene(Surface(world))
    scene.progress = 0.25
    assert np.flatnonzero(shoot(scene)[480, :, 0]).mean() == pytest.approx(149.5, abs=1)


def test_glass_walls_bend_what_is_behind_them_and_the_front_stays_clear(make_game, shoot):
    stripes = "vec3 backdrop(vec2 at, float time) { return vec3(step(20.0, mod(at.y, 40.0))); }"
    jar = "at: [270, 300], container: {width: 300, height: 400, wall: 40}"
    images = []
    for bend in (0, 30):
        text = f"backdrop: {{shader: s.glsl}}\nentities: {{j: {{{jar}, glass: {{bend: {bend}}}}}}}"
        images.append(shoot(start(make_game(text, {"s.glsl": stripes})).world))
    change = np.abs(images[0] - images[1]).sum(axis=2)
    assert change[320:680, 90:110].mean() > 100
    assert change[320:680, 130:410].max() == 0
    assert np.ptp(images[1][320:680, 270]) > 200


def test_text_is_crisp_at_any_size_and_shrinks_to_fit(on_black, shoot):
    world = on_black(
        "styles: {big: {text_size: 90}}\n"
        "widgets: {w: {type: label, at: [270, 480], size: [300, 60], style: big, text: Unbreakable}}"
    )
    for scale in (1, 3):
        red = shoot(world, (540 * scale, 960 * scale))[..., 0]
        columns = np.flatnonzero(red.max(axis=0)) / scale
        assert 120 <= columns.min() < 140
        assert 400 < columns.max() <= 420
        assert ((red > 20) & (red < 235)).sum() / (red >= 235).sum() < 0.4 / scale


def test_a_burst_flies_in_its_colour_and_is_gone(on_black, shoot):
    scene = Scene(Surface(on_black(
        "effects: {e: {count: 40}}\n"
        "rules: {r: {when: started, do: [burst: {effect: e, color: lime}]}}"
    )))  # fmt: skip
    play(scene, 0.25)
    image = shoot(scene)
    assert image[..., 0].max() == 0
    assert np.ptp(np.flatnonzero(image[..., 1].max(axis=0))) > 80
    play(scene, 1)
    assert shoot(scene).max() == 0


def test_a_wide_window_centres_the_canvas_and_continues_the_backdrop(shoot):
    world = start("watermelon-drop").world
    portrait, wide = shoot(world), shoot(world, (1540, 960))
    assert np.abs(wide[:, 500:1040] - portrait).mean() < 0.5
    assert wide[:, :500, 2].min() > 200


def test_the_sky_drifts_unless_motion_is_reduced(shoot):
    scene = Scene(Surface(start("watermelon-drop").world))
    changes = []
    for scene.calm in (False, True):
        before = shoot(scene)
        play(scene, 2)
        changes.append(np.abs(shoot(scene) - before).max())
    assert changes[0] > 30
    assert changes[1] == 0


def test_a_piece_over_the_rim_brings_a_red_warning(shoot):
    scene = Scene(Surface(start("watermelon-drop").world))
    piece = scene.world.spawn("grape", Point(400, 300))

    def reds():
        line = shoot(scene)[318:323, 60:350]
        return (line[..., 0] - line[..., 2] > 60).sum()

    quiet = reds()
    for _ in range(61):
        piece.transform.at, piece.transform.vy = Point(400, 300), 0
        play(scene, 1 / 60)
    assert quiet == 0
    assert reds() > 400


def test_draw_calls_do_not_grow_with_the_pieces(renderer, shoot):
    world = start("fish-drop").world
    counts = []
    shoot(world)  # Only the first frame of a moment draws the backdrop.
    for more in (1, 300):
        for index in range(more):
            world.spawn(world.definition.chains["creatures"][index % 8], Point(270, 600))
        shoot(world)
        counts.append(renderer.draw_calls)
    assert counts[0] == counts[1] <= 16


@pytest.mark.long
def test_the_atlas_makes_room_through_many_window_sizes(shoot):
    world = start("watermelon-drop").world
    for index, name in enumerate(world.definition.chains["fruit"]):
        world.spawn(name, Point(90 + 35 * index, 600))
    first = shoot(world)
    for height in (640, 1400, 2000, 2800):
        shoot(world, (height * 9 // 16, height))
    assert np.abs(shoot(world) - first).max() <= 2


def test_a_faulty_shader_is_reported_at_its_line(make_game, shoot):
    shader = {"bad.glsl": "vec3 backdrop(vec2 at, float time) {\n    return nonsense;\n}\n"}
    with pytest.raises(FaultError, match=r"bad.glsl:2:1: This shader fails: .*nonsense"):
        shoot(start(make_game("backdrop: {shader: bad.glsl}", shader)).world)


@pytest.mark.parametrize("game", ["watermelon-drop", "kawaii-fruits"])
def test_every_page_of_the_menus_draws_within_the_budget(renderer, game):
    app = Application(Session)
    app.show_launcher()
    app.enter(start(game))
    run(app, 0.1)
    menus, seen = app.menus.world, set()
    dialogs = [k for k, page in menus.definition.all(Widget).items() if isinstance(page, Dialog)]
    for name in dialogs:
        menus.shared(Dialogs).open = [name]
        behind = [] if name == "launcher" else [Scene(app.board)]
        renderer.draw([*behind, Scene(app.menus)], Viewport(360, 640))
        seen.add(renderer.pixels().tobytes())
        assert renderer.draw_calls <= 16
    assert len(seen) == len(dialogs)


@pytest.mark.parametrize(
    "game", few_of(game_folders(), ["fish-drop", "tropical-merge", "double-up"])
)
def test_drawing_only_what_has_changed_gives_the_same_picture_in_few_calls(game):
    gl, viewport, bot = headless_context(), Viewport(300, 480), RandomBot(1)
    session, incremental, whole = start(game), Renderer(gl, incremental=True), Renderer(gl)
    scene, fresh = Scene(Surface(session.world)), Scene(Surface(session.world))
    for tick in range(1, 241):
        events = session.tick(bot.inputs(session.world))
        for each in (scene, fresh):
            each.calm = True  # Or the backdrop would be a few frames behind.
            each.hear(events)
        if tick % 3 == 0:
            incremental.draw([scene], viewport)
            assert incremental.draw_calls <= 16
            fresh.painted.clear()
            if tick % 60:
                paint_scene(
                    Painter(whole._atlas, whole._studio, viewport), fresh
                )  # Keeps its counters in step.
                continue
            whole.draw([fresh], viewport)
            apart = np.abs(np.subtract(incremental.pixels(), whole.pixels(), dtype=int)).max(axis=2)
            assert apart.mean() < 0.3, tick
            assert (apart > 90).sum() == 0, tick
    incremental.release()
    whole.release()


def test_the_atlas_uses_the_room_beside_a_tall_picture_and_overlaps_nothing():
    atlas, taken = Atlas(headless_context(), lambda: None), np.zeros((2048, 2048), int)
    small = np.random.default_rng(1).integers(10, 130, (120, 2)).tolist()
    for height, width in [(1574, 1014), *small[:60], (541, 962), *small[60:]]:
        left, top, right, bottom = atlas.add(np.zeros((height, width), np.uint8))
        assert taken[top:bottom, left:right].shape == (height, width)
        taken[top:bottom, left:right] += 1
    atlas.texture.release()
    assert taken.max() == 1


def test_a_tile_and_its_label_follow_their_expressions(on_black, shoot):
    tile = "tile: {color: \"'red' if lit else 'blue'\", gloss: 0}, label: {text: \"{'H' * lit}\", color: lime}"
    world = on_black(
        f"variables: {{lit: 0}}\nentities: {{a: {{at: [270, 480], radius: 60, {tile}}}}}".replace(
            "'H' * lit", "'H' if lit else ''"
        )
    )
    assert shoot(world)[476, 270].tolist() == [0, 0, 255]
    world.variables.set("lit", 1)
    pixels = shoot(world)
    assert pixels[440, 270].tolist() == [255, 0, 0]
    assert (pixels[450:500, 250:290] == (0, 255, 0)).all(axis=2).sum() > 200
    assert pixels[421, 211].tolist() == [0, 0, 0]


@pytest.mark.parametrize("size", [(300, 100), (100, 300)])
def test_a_photo_of_any_shape_fills_its_ball_and_no_more(make_game, shoot, size):
    Image.new("RGB", size, "lime").save(photo := BytesIO(), "PNG")
    ball = "entities: {a: {at: [270, 480], radius: 90, sphere: {material: flat, color: red, photo: p.png}}}"
    pixels = shoot(
        start(make_game(ON_BLACK + FLAT + ball, BLACK | {"p.png": photo.getvalue()})).world
    )
    assert [pixels[y, x].tolist() for x, y in ((270, 395), (185, 480))] == [[0, 255, 0]] * 2
    assert [pixels[y, x].tolist() for x, y in ((340, 410), (365, 480))] == [[0, 0, 0]] * 2


def test_a_carried_shape_has_a_ghost_where_it_would_land(tmp_path, shoot):
    world = start(
        board_game(tmp_path, "P P . . / . . . .", "systems: {carry: }", "carry: {}")
    ).world
    before = shoot(world)
    world.tick([Pointer("press", Point(195, 375)), Pointer("drag", Point(295, 460))])
    after = shoot(world)
    assert before[375, 245, 2] == 255
    assert before[412, 345, 2] + 40 < after[412, 345, 2] < 220
    assert after[460, 345, 2] == 255


def test_a_piece_hides_the_label_of_its_floor(tmp_path, shoot):
    text = "prefabs: {goal: {without: [tile], label: {text: H, color: lime}}}"
    pixels = shoot(start(board_game(tmp_path, "Ag g", text)).world)
    assert [(pixels[385:415, x : x + 30] == (0, 255, 0)).all(axis=2).any() for x in (230, 280)] == [
        False,
        True,
    ]


def test_a_moving_backdrop_shows_one_moment_from_top_to_bottom():
    frames, moments = Frames(headless_context(), incremental=True), set()
    frames.fit(Viewport(90, 160))
    program = program_from(frames._gl, "flat")
    for tick in range(20):

        def draw(area, shade=tick / 20):
            row = (270, 480, 900, 900, *[0] * 8, *(shade, 0, 0, 1) * 2, *[0] * 8, *area)
            program.draw(np.array([row]), **frames._view)

        frames.begin(Ground(draw, "one shape", tick, rate=12))
        frames.finish([], [], time=tick)
        (shade,) = set(frames.frame.read()[:, 45, 0].tolist())
        moments.add(shade)
    assert len(moments) == 4
