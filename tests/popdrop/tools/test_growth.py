"""Work that is skipped or shared gives what doing it all would."""

import pytest

from engine.loading.game import Game
from engine.snapshot import take_snapshot
from popdrop.app import catalogue
from popdrop.app.saves import Saves
from popdrop.tools import check
from systems.search.moves import offers_in
from tests.kit import messages, shipped, start, write_game

LEVELS = """
extends: base/game
variables: {n: 1}
rules: {r: {when: started, do: [set: {score: 6 / n}]}}
levels: {a: , b: {n: 2}, c: {n: 3}}
"""


@pytest.mark.parametrize("game", ["bubble-shooter", "peg-bounce", "jelly-swap"])
def test_a_level_that_shares_anothers_parts_is_as_it_would_be_alone(game):
    folder = shipped(game).folder
    together, alone = Game(folder), Game(folder)
    assert together.level(1).art is together.level(2).art
    hashes = [take_snapshot(start(each, 2).world).digest() for each in (together, alone)]
    assert hashes[0] == hashes[1]


def test_check_starts_only_the_first_level_and_what_has_changed(make_game, monkeypatch):
    started, rehearsed = [], check.rehearsed

    def noting(game, definition):
        started.append(definition.level.name)
        return rehearsed(game, definition)

    monkeypatch.setattr(check, "rehearsed", noting)
    edits = [("", ""), ("", ""), ("n: 3", "n: 0"), ("n: 3", "n: 0"), ("6 /", "7 /")]
    seen = []
    for old, new in edits:
        started.clear()
        faults = messages(make_game(LEVELS.replace(old, new)))
        seen.append(("".join(started), len(faults)))
    assert seen == [("abc", 0), ("a", 0), ("ac", 1), ("ac", 1), ("abc", 0)]


def test_the_launcher_loads_only_a_game_that_has_changed_and_those_that_extend_it(
    home, monkeypatch
):
    loaded, cover_in = [], catalogue._cover_in
    for name, base in (("one", "base/game"), ("two", "one"), ("three", "base/game")):
        write_game(home / "games" / name, f"extends: {base}")
    catalogue.all_cards(Saves.in_memory())
    write_game(home / "games" / "one", "extends: base/game\nabout: {blurb: New}")
    monkeypatch.setattr(catalogue, "_cover_in", lambda f: loaded.append(f.name) or cover_in(f))
    blurbs = {card["id"]: card["blurb"] for card in catalogue.all_cards(Saves.in_memory())}
    assert (sorted(loaded), blurbs["two"], blurbs["three"]) == (["one", "two"], "New", "")


def test_a_bots_offers_grow_with_the_board_and_not_with_its_square(make_game):
    def offers(side):
        rows = "\\n".join(
            " ".join("b.t."[(x + 2 * y) % 4] for x in range(side)) for y in range(side)
        )
        folder = make_game(f"""
            extends: tropical-merge
            entities: {{board: {{drag: {{hoards: false}}}}}}
            levels: {{banana_cay: {{map: "{rows}"}}}}
        """)
        return len(offers_in(start(folder).world))

    assert offers(32) < 5 * offers(16)
