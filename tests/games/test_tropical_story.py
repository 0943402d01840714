"""Tropical Merge from end to end: its first minutes, its economy, its story and its open sea."""

import json
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from engine.inputs import Pointer
from engine.units import Point
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from popdrop.tools.bots import SmartBot
from systems.grid.board import board_of, put
from systems.lens import lens_of
from systems.search.moves import offers_in
from tests.kit import click, run, shipped, smallest_text, start, value, widgets

GAME = "tropical-merge"
PIXEL = 1.5  # Canvas units, at 360 x 640


def playing(level=1, **variables):
    app = Application(lambda game: Session(game, seed=1))
    app.play(shipped(GAME))
    app.session.world.variables.adopt(variables)
    app.play(shipped(GAME), level)
    run(app, 1)
    return app


def test_a_new_games_tiles_are_big_enough_for_a_finger():
    world = playing().session.world
    lens, cells = lens_of(world), board_of(world).cells
    left, top, right, bottom = (
        lens.to_canvas(cells.centre(s)) for s in [(2, 3), (2, 2), (3, 2), (3, 3)]
    )
    assert min(right.x - left.x, bottom.y - top.y) >= 44 * PIXEL


@pytest.mark.parametrize(
    "page", ["", "card", "tasks", "medals", "book", "voyage", "shop", "shop shelf"]
)
@pytest.mark.parametrize(("level", "quest"), [(1, 0), (5, 93)])
def test_no_text_is_under_eleven_pixels(page, level, quest, monkeypatch):
    app = playing(level, quest=quest)
    click(app, *page.split(), row=-1)
    run(app, 0.5)
    size, text = smallest_text(app, monkeypatch)
    assert size >= 11 * PIXEL, text


def test_every_request_asks_for_what_spawning_can_give():
    world = start(GAME).world
    assert value(world, "count(quests)") >= 200
    sources = "unique(flat(sources(name) for q in quests for name in q.wants))"
    assert value(world, f"unique(role(chain) for chain in {sources})") == ["goods"]


def test_no_loop_of_buying_merging_and_selling_pays():
    world = start(GAME).world
    # At best: the biggest pack, one spawn in five free, and every merge one of five.
    spawn = 0.8 * value(world, "min(pack.price / pack.amount for pack in energy_packs)")
    prices, costs = value(world, "prices"), []
    for price in prices:
        costs.append(min(price, 2.5 * costs[-1] if costs else spawn))
    assert all(sale < cost for sale, cost in zip(value(world, "proceeds"), costs, strict=True))
    for tier, name in enumerate(value(world, "tiers('wood')")):
        assert 1.25 * value(world, f"fair_pay({{'{name}': 10}})") < 10 * costs[tier]


def test_what_merges_drop_by_chance_runs_out():
    session = start(GAME)
    session.world.variables.adopt({"luck": 0})
    for spot in [(1, 3), (2, 3), (3, 3), (2, 2)]:
        put(session.world, spot, "banana")
    at = lens_of(session.world).to_canvas(board_of(session.world).cells.centre((2, 3)))
    session.tick([Pointer("press", at), Pointer("release", at)])
    assert value(session.world, "[deeds('big_merges'), owned('coin')]") == [1, 0]


def test_a_save_of_1_0_keeps_its_decorations_and_goes_on_with_the_story(home):
    old = Path(__file__).parents[1] / "fixtures" / "release-1.0" / "saves" / f"{GAME}.json"
    stored = json.loads(old.read_text("utf-8"))
    for values in (stored["profile"], stored["board"]["variables"]):
        values |= {"decorations": ["hammock", "parasol"], "quest": 64}
    (home / "saves").mkdir(parents=True, exist_ok=True)
    (home / "saves" / old.name).write_text(json.dumps(stored))
    with closing(Saves()) as saves:
        app = Application(Session, saves)
        for level, ornament in enumerate(["hammock", "parasol"], 1):
            app.play(shipped(GAME), level)
            run(app, 1)
            assert value(app.session.world, "[d.prefab for d in tagged('decoration')]") == [
                ornament
            ]
    assert value(app.session.world, "[quest, furthest, gold]") == [60, 4, stored["profile"]["gold"]]


def test_a_decoration_is_bought_moved_put_away_and_set_out_again():
    app = playing(gold=60)
    world = app.session.world
    click(app, "shop")
    click(app, "shelf", row=2)
    click(app, "buy")
    run(app, 1)
    [torch] = world.tagged("decoration")
    spot = value(
        world,
        "min([s for s in lawn(40) if is_clear(s, none)], key=distance(it, tagged('decoration')[0].at))",
    )
    for target, left in ((lens_of(world).to_canvas(spot), 1), (Point(60, 900), 0)):
        held = lens_of(world).to_canvas(torch.transform.at)
        for pointer in (("press", held), ("drag", target), ("release", target)):
            app.point(Pointer(*pointer))
            run(app, 0.3)
        assert len(world.tagged("decoration")) == left
        assert not left or torch.transform.at == pytest.approx(spot, abs=1)
    click(app, "shop", "place")
    assert value(world, "[count(tagged('decoration')), gold]") == [1, 0]


@pytest.mark.long
def test_fifty_generated_islands_differ_and_keep_a_save_small():
    app, lands = playing(quest=120, charted=50), set()
    for level in range(7, 57):
        app.play(shipped(GAME), level)
        run(app, 0.1)
        lands.add(tuple(board_of(app.session.world).spots))
        assert value(app.session.world, "count(wishes) == 3 and room > 8")
    assert len(lands) == 50
    assert len(app.session.save().model_dump_json()) < 500_000


@pytest.mark.long
def test_the_bot_finishes_the_story_and_two_more_islands_and_is_never_stuck():
    app, bot = playing(), SmartBot(1)
    session, began, news, known = app.session, app.session.world.now, [], 0
    for _ in range(14_000):
        world = session.world
        values = world.variables.values
        if values["charted"] == 2:
            break
        if widgets(app, "sail"):
            click(app, "sail", row=-1)
            continue
        move = bot.choose(world, offers_in(world))
        session.skew += 2.5 if move else 600  # With nothing to do, it comes back later.
        session.tick(move)
        while world.tagged("settling"):
            session.tick()
        if len(values["found"]) > known:
            known = len(values["found"])
            news.append(world.now - began)
    hours = (world.now - began) / 3600
    gap = max(later - time for time, later in pairwise(news) if time < 3600)
    print(f"{hours:.1f} h, {known} found, {values['tally']}")
    print(f"First hour: {sum(time < 3600 for time in news)} discoveries, at most {gap:.0f} s apart")
    assert (values["quest"], values["charted"]) == (120, 2)
    assert gap <= 300
