"""A tile's other pictures, which rules choose among."""

from components.tiles import FlatLook
from engine.expression.scope import Scope
from engine.snapshot import Snapshot, restore, take_snapshot
from tests.kit import messages, start

GAME = """
    entities:
      sign: {radius: 30, tile: {art: play.svg, poses: {shut: %s}}}
    rules:
      pose: {when: started, do: [change: {target: sign, set: {tile.pose: "'%s'"}}]}
"""


def picture(world):
    return FlatLook.of(world.named("sign"), Scope(world)).slab.art.name


def test_a_pose_replaces_the_art_and_is_saved_by_its_name(make_game):
    world = start(make_game(GAME % ("lock.svg", "shut"))).world
    saved = take_snapshot(world).model_dump_json()
    twin = restore(world.definition, Snapshot.model_validate_json(saved))
    assert picture(world) == picture(twin) == "lock.svg"
    assert ".svg" not in saved


def test_any_other_word_shows_the_art(make_game):
    assert picture(start(make_game(GAME % ("lock.svg", "open"))).world) == "play.svg"


def test_check_finds_a_missing_pose(make_game):
    [message] = messages(make_game(GAME % ("absent.svg", "shut")))
    assert "There is no file `absent.svg`" in message


def test_a_change_of_a_file_is_refused_with_the_way_to_do_it(make_game):
    [message] = messages(
        make_game((GAME % ("lock.svg", "shut")).replace("tile.pose:", "tile.art:"))
    )
    assert "a tile's `poses`" in message
