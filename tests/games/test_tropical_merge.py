"""Tropical Merge as a whole: the recipe, the hand, and progress that lasts."""

from contextlib import closing

import pytest

from components.cues import Rumble
from components.models import Assembly
from engine.definition.yaml_reader import parse_tree
from engine.inputs import Clock, Pointer, Press
from engine.storage.folders import bundled
from engine.units import Point
from popdrop.app.application import Application
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from popdrop.tools.bots import RandomBot, ticks_of
from systems.grid.board import board_of, put, spot_of
from systems.input.drag_offers import group_at
from systems.lens import lens_of
from tests.kit import click, names, of_topic, run, shipped, start, widgets

GAME = "tropical-merge"
DAY = 86_400


def application_of(session):
    app = Application(Session)
    app.enter(session)
    return app


def on_screen(world, spot):
    return lens_of(world).to_canvas(board_of(world).cells.centre(spot))


def bananas(count):
    """A row of bananas on open sand, after the first has been put back on its tile."""
    session, row = Session(shipped(GAME), seed=1), ". " * 12
    level = parse_tree(f"map: |\n  {row}\n  {row}", bundled("games") / GAME / "game.yaml")
    session.start(shipped(GAME).inline_level(level))
    for column in range(count):
        put(session.world, (column, 0), "banana")
    session.tick()
    at = on_screen(session.world, (0, 0))
    return session, session.tick([Pointer("press", at), Pointer("release", at)])


@pytest.mark.parametrize(
    ("size", "bunches", "left"),
    [(2, 0, 2), (3, 1, 0), (4, 1, 1), (5, 2, 0), (6, 2, 1), (7, 2, 2), (8, 3, 0), (9, 3, 1), (10, 4, 0)],
)  # fmt: skip
def test_each_five_give_two_and_three_of_the_rest_one(size, bunches, left):
    world = bananas(size)[0].world
    assert names(world) == ["banana"] * left + ["banana_bunch"] * bunches + ["coin"] * (size >= 4)


def test_picking_up_and_merging_rumble_in_their_patterns():
    pulses = [(e.delay, e.seconds) for e in bananas(3)[1] if isinstance(e, Rumble)]
    assert pulses == [(0, 0.005), (0, 0.01), (0.04, 0.01)]


def test_there_are_over_two_hundred_items_each_with_a_model_of_its_own():
    definition = shipped(GAME).level()
    items = [name for chain in definition.chains.values() for name in chain]
    models = {repr(definition.all(Assembly)[name]) for name in items}
    assert len(models) == len(items) >= 200


def test_each_island_keeps_its_board_and_a_voyage_pays_no_energy_twice():
    with closing(Saves()) as saves:
        app = Application(lambda game: Session(game, seed=1), saves)
        app.play(shipped(GAME))
        app.session.world.variables.adopt({"quest": 20, "energy": 10})
        click(app, "spawn")
        home = names(app.session.world)
        click(app, "voyage")
        click(app, "sail", row=1)
        assert "pebble" in names(app.session.world)
        app.session.skew += 600
        run(app, 0.1)
        click(app, "voyage", "sail")
        run(app, 0.1)
        assert names(app.session.world) == home
        assert app.session.world.variables.values["energy"] == 19
        app.save()
    with closing(Saves()) as saves:
        later = Application(
            lambda game: Session(game, clock=lambda: Clock(app.session.world.now + DAY)), saves
        )
        later.play(shipped(GAME), 2)
        run(later, 0.1)
        assert later.session.world.variables.values["energy"] == 80
        assert not of_topic(later.session.tick(), "started")
        assert later.session.world.ticks > 10


def test_the_pause_menu_has_no_restart():
    app = application_of(start(GAME))
    click(app, "pause")
    assert widgets(app, "resume")
    assert not widgets(app, "restart")


def test_random_play_never_puts_two_pieces_in_a_cell():
    for world in ticks_of(start(GAME), RandomBot(3), 240):
        assert len(board_of(world).pieces) == len(world.tagged("piece"))


def test_two_presses_or_two_sales_within_one_tick_pay_once():
    session = start(GAME)
    world, bin_ = session.world, Point(60, 900)
    run(session, 1)
    at = on_screen(world, (2, 4))
    session.tick([Pointer("press", at), Pointer("release", bin_)] * 2)
    assert world.variables.values["gold"] == 1
    session.tick([Press("undo")] * 2)
    assert (world.variables.values["gold"], names(world).count("banana")) == (0, names(start(GAME).world).count("banana"))  # fmt: skip
    for column in (1, 3):
        put(world, (column, 3), "banana_bunch")
    session.tick([Press("request/give", 0)] * 2)
    assert world.variables.values["quest"] == 1


def test_the_wheel_zooms_within_limits_and_is_recorded():
    app = application_of(session := start(GAME))
    for distance, zoom in ((-9000, 2.2), (9000, 0.7)):
        app.wheel(Point(270, 300), distance)
        run(app, 0.6)
        assert session.world.named("board").read("camera").shown == zoom
    replay = Replay(
        session.game, Recording.model_validate_json(session.recording().model_dump_json())
    )
    replay.finish()
    assert replay.discrepancy() is None


def test_a_tall_item_is_picked_by_its_head_and_its_group_lights_up():
    session = start(GAME)
    world, centre = session.world, board_of(session.world).cells.centre
    run(session, 1)
    head = lens_of(world).to_canvas(centre((2, 4)).moved((0, -40)))
    session.tick([Pointer("press", head), Pointer("drag", on_screen(world, (2, 2)))])
    [piece] = world.tagged("held")
    assert spot_of(piece) == (2, 4)
    assert piece.transform.y < centre((2, 2)).y - 30
    assert sorted(group_at(world, piece.prefab, (2, 2), (2, 4))) == [(1, 2), (2, 2), (3, 2)]
