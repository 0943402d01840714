"""`without` in what a chain's tiers share."""

import pytest

from engine.loading.game import Game
from tests.kit import messages

BASE = """
    prefabs: {thing: {radius: 5, piece: }}
    chains:
      sizes:
        each: {extends: thing}
        tiers:
          small: {data: {worth: 1, age: 1}}
          plain:
          big: {extends: small, data: {worth: 2}}
"""
DROPS_DATA = "chains: {sizes: {each: {without: data}}}"


def data_of(folder, level=1):
    definition = Game(folder).level(level)
    parts = (definition.prefabs[name].read("data") for name in definition.chains["sizes"])
    return [part and part.values for part in parts]


@pytest.fixture
def extend(make_game):
    return lambda text: make_game(f"include: base.yaml\n{text}", {"base.yaml": BASE})


def test_it_takes_a_key_from_every_inherited_tier(extend):
    assert data_of(extend(DROPS_DATA)) == [None, None, None]


def test_it_reaches_into_a_component(extend):
    folder = extend("chains: {sizes: {each: {data: {without: worth}}}}")
    assert data_of(folder) == [{"age": 1}, {}, {"age": 1}]


def test_in_a_level_it_leaves_the_other_levels_alone(extend):
    folder = extend(f"levels: {{bare: {{{DROPS_DATA}}}, usual: }}")
    assert data_of(folder, 1) == [None, None, None]
    assert data_of(folder, 2)[0] == {"worth": 1, "age": 1}


def test_a_tier_keeps_what_the_same_file_gives_it(extend):
    folder = extend("chains: {sizes: {each: {without: data}, tiers: {big: {data: {new: 3}}}}}")
    assert data_of(folder) == [None, None, {"new": 3}]


def test_removing_what_no_tier_has_is_a_fault(extend):
    message, *_ = messages(extend("chains: {sizes: {each: {without: timer}}}"))
    assert "There is no `timer` to remove" in message
