"""What Bubble Shooter's scenarios cannot say: properties, timing, faults and recordings."""

import json
from functools import partial
from statistics import fmean

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components.supply import Supply
from engine.definition.yaml_reader import parse_tree
from engine.inputs import Pointer, tap
from engine.loading.game import Game
from engine.platform.desktop.graphics import headless_context
from engine.snapshot import restore, take_snapshot
from engine.storage.folders import bundled
from engine.units import Point
from engine.viewport import Viewport
from popdrop.app.application import Application
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay
from popdrop.app.saves import Save
from popdrop.app.session import Session
from popdrop.tools.bots import RandomBot, SmartBot, play_out, ticks_of
from popdrop.tools.check import inspect_levels
from systems.grid.board import board_of, spot_of
from systems.grid.hanging import loose
from systems.grid.shots import FlyShots
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import click, few_of, of_topic, run, shipped, start, touch, value

GAME = "bubble-shooter"
FOLDER = bundled("games") / GAME


def board(rows, **level):
    text = json.dumps({"map": "\n".join(rows), **level})
    session = Session(shipped(GAME), seed=1)
    session.start(shipped(GAME).inline_level(parse_tree(text, FOLDER / "game.yaml")))
    return session.world


def variable(world, name):
    return world.variables.values[name]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(
    st.integers(1, 120),
    st.lists(st.tuples(st.integers(-200, 740), st.integers(0, 836)), min_size=1, max_size=4),
)
def test_the_shot_lands_where_the_preview_showed(level, targets):
    world = start(GAME, level).world
    cannon = world.named("cannon").transform
    for target in (Point(*pair) for pair in targets):
        world.tick([Pointer("hover", target)])
        if variable(world, "verdict") != "playing":
            return
        preview = world.system(FlyShots).trace(world, cannon.at, cannon.angle)
        events = world.tick(tap(target))
        while not (landings := of_topic(events, "landed")):
            events += world.tick()
        assert spot_of(landings[0].piece) == preview.spot
        assert [bounce.at for bounce in of_topic(events, "bounced")] == preview.path[1:-1]
        while not of_topic(events, "settled"):
            events = world.tick()


@pytest.mark.parametrize("level", few_of([14, 38, 47, 55, 60, 80, 100, 120], [47, 120]))
def test_after_every_turn_the_board_and_the_cannon_are_in_order(level):
    session = start(GAME, level, seed=level)
    for world in ticks_of(session, RandomBot(level), 600):
        cells = [spot_of(piece) for piece in world.tagged("cell")]
        assert len(cells) == len(set(cells))
        if not (world.tagged("shot") or world.tagged("popping")):
            assert loose(board_of(world).cells, cells) == []
            supply, colours = world.named("cannon").get(Supply), variable(world, "colours")
            held = {supply.current, supply.next} & set(variable(world, "palette"))
            assert not colours or held <= set(colours)
    assert not session.world.playing


def test_a_group_pops_in_a_ripple_and_only_then_the_rest_falls_under_physics():
    world = board(["R R R R R R G", ". . . . B .", ". . . . B . ."], ammo=["red"])
    ticks = {"popped": [], "cut_off": []}
    world.tick(tap(Point(200, 200)))
    while not ticks["cut_off"]:
        for event in world.tick():
            ticks.get(event.topic, []).append(world.ticks)
    assert len(set(ticks["popped"])) >= 4
    assert ticks["cut_off"][0] >= max(ticks["popped"])
    faller = world.tagged("falling")[0].transform
    speed = faller.vy
    run(world, 0.25)
    assert faller.vy - speed == pytest.approx(2400 * 0.25, rel=0.2)


def test_a_game_saved_in_mid_flight_ends_as_the_live_one_does():
    world = start(GAME, 33).world
    world.tick(tap(Point(40, 600)))
    run(world, 0.1)
    twin = restore(world.definition, take_snapshot(world))
    for each in (world, twin):
        run(each, 4)
    assert take_snapshot(twin).digest() == take_snapshot(world).digest()


def test_a_tall_board_starts_lifted_and_comes_down_as_it_clears():
    rows = [" ".join("G" * (3 - row % 2)) for row in range(14)] + ["R R R", "R R"]
    world = board(rows, ammo=["red"])

    def lowest():
        return max(piece.transform.y for piece in world.tagged("cell"))

    lifted = world.named("board").transform.y
    assert lifted < 0
    assert lowest() == pytest.approx(600)
    world.tick(tap(Point(270, 500)))
    run(world, 3)
    assert lowest() == pytest.approx(600)
    assert world.named("board").transform.y == pytest.approx(lifted + 2 * 46 * 3**0.5 / 2)


@pytest.mark.parametrize("level", few_of([18, 29, 39, 44, 49, 54, 76, 90, 110], [44]))
def test_no_aim_ever_ends_behind_the_top_bar(level):
    for world in ticks_of(start(GAME, level), RandomBot(level), 12):
        if world.ticks % 60 == 1:
            shots, cells = world.system(FlyShots), board_of(world).cells
            for angle in range(-160, 161):
                path, spot = shots.trace(world, Point(270, 836), angle / 2)
                assert min(at.y for at in [*path, cells.centre(spot)]) - 22 > 128


@pytest.mark.parametrize(
    ("moves", "carried", "stars"),
    [(20, 0, 3), (5, 0, 3), (4, 0, 2), (3, 0, 2), (2, 0, 1), (1, 0, 1), (8, 3, 3), (7, 3, 2)],
)
def test_the_meter_shows_the_stars_that_the_next_shot_would_win(moves, carried, stars):
    world = board(["R R R"], ammo=["red"], moves=20)
    world.variables.adopt({"moves": moves, "carried": carried})
    shown = {min(3, int(value(world, "star_share")))}
    world.tick(tap(Point(270, 500)))
    while world.playing:
        shown.add(min(3, int(value(world, "star_share"))))
        world.tick()
    world.tick()
    assert shown == {variable(world, "stars")} == {stars}


def test_there_are_six_worlds_of_twenty_and_the_last_three_keep_to_their_creature():
    game = shipped(GAME)
    spans = value(start(GAME).world, "[[land.first, land.last] for land in worlds()]")
    assert spans == [[first, first + 19] for first in range(1, 121, 20)]
    for first, creature in ((61, "chameleon"), (81, "urchin"), (101, "ghost")):
        for number in (first, first + 19):
            assert start(game, number).world.tagged(creature)


@pytest.mark.parametrize("symbols", [False, True])
def test_whole_ice_looks_the_same_whatever_it_hides(symbols):
    renderer = Renderer(headless_context())

    def frame(letter):
        scene = Scene(Surface(board([f". . {letter} . ."], ammo=["stone", "stone"])))
        scene.symbols = symbols
        renderer.draw([scene], Viewport(540, 960))
        return renderer.pixels()[135:175, 250:290].astype(int)

    iced, bare = (abs(frame(first) - frame(second)) for first, second in ("rg", "RG"))
    renderer.release()
    assert iced.mean() < 1 < bare.mean()
    assert iced[6:-6, 6:-6].max() == 0


def test_a_map_that_is_too_wide_shrinks_to_fit():
    world = board(["R g B " * 5], ammo=["yellow"])
    world.tick(tap(Point(40, 200)))
    run(world, 1)
    spheres = [entity.transform for entity in world.tagged("sphere")]
    assert len({sphere.scale for sphere in spheres}) == 1
    assert all(abs(sphere.x - 270) + sphere.radius * sphere.scale < 260 for sphere in spheres)


def test_spare_moves_carry_up_to_a_cap_survive_retries_and_earn_no_stars():
    game = shipped(GAME)
    session = Session(game, seed=1)
    session.start(game.level(2), Save(profile={"spare_moves": {game.level_names[0]: 9}}))
    session.restart()
    world = session.world
    assert variable(world, "moves") == variable(world, "budget") + 5
    world.variables.set("moves", 5)
    world.end("won")
    world.tick()
    assert (variable(world, "stars"), variable(world, "spare_moves")[game.level_names[1]]) == (1, 0)


def test_a_right_click_swaps_like_the_button_and_neither_fires():
    app = Application(partial(Session, seed=1))
    app.play(shipped(GAME))
    supply = app.session.world.named("cannon").get(Supply)
    supply.current, supply.next = "red", "blue"
    app.command("secondary")
    app.tick()
    assert supply.current == "blue"
    click(app, "swap")
    touch(app, 170, 900)
    assert (supply.current, app.session.world.event_counts["fired"]) == ("red", 0)


def test_the_smart_bot_swaps_when_that_wins():
    world = board(["R R R"], ammo=["blue", "red"], moves=1)
    world.tick(SmartBot(1).inputs(world))
    run(world, 2)
    assert world.outcome == "won"


@pytest.mark.parametrize(
    ("rows", "line", "words"),
    [
        (["R R R", "R R R"], 6, "Row 2 of the map has 3 cells, and needs 2"),
        (["R"], 5, "Row 1 of the map needs two cells or more."),
        (["R R R", "R Q"], 6, "In row 2 of the map, `Q` is not in the legend."),
        (["R R R", "RG B"], 6, "`RG` must be one piece and then covers"),
        (["R . .", "", ". .", ". G G"], 8, "In row 3 of the map, cell 2 hangs from nothing."),
    ],
)
def test_check_refuses_a_faulty_map_and_names_the_row(make_game, rows, line, words):
    text = "".join(f"      {row}\n" for row in rows)
    folder = make_game(f"extends: {GAME}\nlevels:\n  mine:\n    map: |\n{text}")
    [fault] = inspect_levels(game := Game(folder), game.level_numbers[-1:])
    assert fault.place.line == line, fault
    assert words in fault.message


@pytest.mark.parametrize("level", few_of(range(1, 121), range(5, 121, 10)))
def test_each_level_has_a_recording_that_wins_it_without_carried_moves(level):
    recording = Recording.read(FOLDER / "tests" / "wins" / f"{level:02}.json")
    replay = Replay(shipped(GAME), recording)
    replay.finish()
    world = replay.world
    assert (world.definition.level.number, world.outcome) == (level, "won")
    assert (variable(world, "carried"), replay.discrepancy()) == (0, None)


@pytest.mark.long
@pytest.mark.parametrize(
    ("first", "least", "most"), [(1, 0.95, 1), (26, 0.5, 0.95), (56, 0.1, 0.49)]
)
def test_the_smart_bot_wins_less_and_less(first, least, most):
    def wins(level, seed):
        world = play_out(start(GAME, level, seed), SmartBot(seed), 3600)
        return world.outcome == "won"

    rate = fmean(wins(level, seed) for level in range(first, first + 5) for seed in range(101, 111))
    print(f"levels {first} to {first + 4}: {rate:.0%}")
    assert least <= rate <= most


def test_a_scrolled_board_continues_in_place_after_the_game_is_changed(make_game):
    tall = "levels: " + json.dumps({"three_flags": {"map": "R G R\nG R\n" * 8}})
    save = start(make_game(f"extends: {GAME}\n{tall}")).save()
    moved = Session(
        Game(make_game(f"extends: {GAME}\n{tall}\nentities: {{board: {{at: [260, 132]}}}}"))
    )
    moved.resume(save)
    moved.tick()
    pieces = board_of(moved.world).pieces
    assert pieces[0, 15].transform.at == pytest.approx((260 - 23, 600))
