"""A snapshot is exact."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from components.bodies import Body, Contacts
from components.turns import Hint, History
from components.widgets import Dialogs
from engine.snapshot import Snapshot, restore, take_snapshot
from engine.storage.folders import game_folders
from popdrop.tools.bots import RandomBot, play_out
from tests.kit import few_of, run, shipped, start

PAYING_TWEEN = """
    systems: {tweens: }
    variables: {score: 0}
    entities: {e: {tween: {at: [100, 0], seconds: 0.1}}}
    rules: {r: {when: arrived, do: [add: {score: 1}]}}
"""


def reopened(world):
    stored = Snapshot.model_validate_json(take_snapshot(world).model_dump_json())
    return restore(world.definition, stored)


def contents(world):
    """Read from the entities themselves, not through a snapshot."""
    for kind in (Contacts, Dialogs, Hint, History):  # A world makes these when first asked.
        world.shared(kind)
    return {
        entity.id: (entity.prefab, entity.transform.row.tolist(), {type(c): vars(c) for c in entity.components()})
        for entity in world.entities.values()
    }  # fmt: skip


@pytest.mark.parametrize(
    "game",
    few_of(game_folders(), ["watermelon-drop", "bubble-shooter", "tropical-merge", "block-fit"]),
)
@settings(max_examples=4, phases=[Phase.generate])  # Shrinking would take minutes a game.
@given(seed=st.integers(0, 999), pauses=st.lists(st.integers(1, 90), min_size=6, max_size=6))
def test_a_restored_world_has_the_components_of_the_live_one(game, seed, pauses):
    levels = shipped(game).level_numbers
    session, bot = start(game, levels[seed % len(levels)], seed), RandomBot(seed)
    for ticks in pauses:
        live = play_out(session, bot, ticks / 60)
        twin = reopened(live)
        assert contents(twin) == contents(live)
        assert twin.variables.values == live.variables.values
    # Play this short takes no component from a prefab's entity, as a plug-in may.
    owned = [(e, kind) for e in live.entities.values() for kind in e.prefab.components]
    live.detach(*owned[seed % len(owned)])
    assert contents(reopened(live)) == contents(live)


def test_a_finished_tween_stays_finished(make_game):
    world = start(make_game(PAYING_TWEEN)).world
    for _ in range(3):
        run(world, 1)
        world = reopened(world)
    assert world.variables.values["score"] == 1


def test_what_a_plug_in_may_do_to_an_entity_is_kept_and_hashed():
    world = start("watermelon-drop").world
    grape, hashes = world.spawn("grape"), set()
    for change in (
        lambda: None,
        lambda: world.detach(grape, Body),
        lambda: setattr(grape.transform, "radius", 3),
        lambda: world.attach(grape, Body(bounce=0.9)),
    ):
        change()
        assert contents(reopened(world)) == contents(world)
        hashes.add(take_snapshot(world).digest())
    assert len(hashes) == 4
